using System.Diagnostics;
using System.Globalization;
using System.Reflection;
using System.Resources;
using System.Runtime;
using System.Runtime.InteropServices;
using System.Runtime.Loader;

namespace Probe;

/// <summary>Writes down what it finds of its process, for a comparison between two runners.</summary>
public class Surroundings
{
    public static TheoryData<int> Discovery()
    {
        Write("discovery", Anywhere());
        return [1];
    }

    [Theory, MemberData(nameof(Discovery))]
    public void AreWrittenDown(int _)
    {
        Thread thread = Thread.CurrentThread;
        ThreadPool.GetMinThreads(out int minThreads, out int _);
        string root = "DOTNET_ROOT_" + RuntimeInformation.ProcessArchitecture.ToString().ToUpperInvariant();
        Write("run", [
            .. Anywhere(),
            ("thread", (thread.IsThreadPoolThread, thread.IsBackground, thread.GetApartmentState(), thread.Priority)),
            ("scheduling", (SynchronizationContext.Current?.GetType(), TaskScheduler.Current.GetType(), minThreads)),
            ("collector", (GCSettings.IsServerGC, GCSettings.LatencyMode)),
            ("switch", AppContext.GetData("Probe.Switch")),
            ("native folders", AppContext.GetData("NATIVE_DLL_SEARCH_DIRECTORIES")),
            ("root of .NET", Environment.GetEnvironmentVariable(root)),
            ("redirected", (Console.IsOutputRedirected, Console.IsErrorRedirected)),
            ("encodings", (Console.InputEncoding.WebName, Console.OutputEncoding.WebName)),
        ]);
    }

    [Fact]
    public void AnUnobservedExceptionHarmsNothing()
    {
        static void Abandon() => Task.FromException(new InvalidOperationException());
        Abandon();
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }

    private static (string, object?)[] Anywhere() => [
        ("culture", CultureInfo.CurrentCulture),
        ("language", CultureInfo.CurrentUICulture),
        ("word", new ResourceManager("Probe.Words", typeof(Surroundings).Assembly).GetString("Chest")),
        ("current folder", Environment.CurrentDirectory),
        ("base folder", AppContext.BaseDirectory),
        ("entry", Assembly.GetEntryAssembly()?.Location),
        ("application", (AppDomain.CurrentDomain.FriendlyName, AppContext.TargetFrameworkName)),
        ("program", Path.GetFileName(Environment.ProcessPath)),
        ("load context", AssemblyLoadContext.GetLoadContext(typeof(Surroundings).Assembly)?.Name),
        ("listeners", string.Join(',', Trace.Listeners.Cast<TraceListener>().Select(listener => listener.Name))),
        ("assertion", Record.Exception(() => Debug.Assert(false))?.GetType().Name),
    ];

    private static void Write(string when, (string Name, object? Value)[] findings) => File.AppendAllLines(
        Path.Combine(Environment.GetEnvironmentVariable("WITNESS")!, "findings"),
        findings.Select(finding => $"{when}, {finding.Name}: {finding.Value}"));
}
