using System.Reflection;
using System.Runtime.CompilerServices;

namespace AtlasExplorer.Host;

/// <summary>The two members that the Atlas harness offers runners. Either may be absent.</summary>
internal sealed class Harness
{
    private readonly Assembly? assembly;

    public Harness(Channel channel, Assembly tests)
    {
        assembly = Loader.LoadBeside(tests, "Atlas.XUnit");
        if (assembly is null)
        {
            return;
        }
        // It stages the engine files, which must happen before any of the tests' types binds them.
        RuntimeHelpers.RunModuleConstructor(assembly.ManifestModule.ModuleHandle);
        Action<string, string> report = (className, line) => channel.Send("summary", className, line);
        Member("IsolationSummarySink", "Install")?.Invoke(null, [report]);
    }

    public bool IsPresent => assembly is not null;

    /// <summary>
    /// The harness sweeps the logs of a class in which none of its own scenarios failed, though a plain fact
    /// or a fixture may have. After this it sweeps nothing, and the runner clears what is green.
    /// </summary>
    public static void KeepScratch() => Environment.SetEnvironmentVariable("ATLAS_KEEP_SCRATCH", "1");

    /// <summary>Stops the live server, and returns the path of its save.</summary>
    public string? ShutDownServer() => Member("HostRegistry", "ShutDownAndHarvestSavePathAsync") is MethodInfo harvest
        // Off this thread, whose synchronization context xUnit may own.
        ? Task.Run(() => (Task<string?>)harvest.Invoke(null, null)!).GetAwaiter().GetResult()
        : null;

    private MethodInfo? Member(string type, string name) => assembly
        ?.GetType("Atlas.XUnit.Internal." + type)
        ?.GetMethod(name, BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic);
}
