using System.Diagnostics;
using System.Globalization;
using System.Reflection;

namespace AtlasExplorer.Host;

/// <summary>Makes this process what a test would find under `dotnet test`. docs/dotnet-test.md compares the two.</summary>
internal static class TestProcess
{
    /// <summary>Call it before any code of the tests runs.</summary>
    public static void Prepare(Assembly tests)
    {
        // The default listener would end the process at a failed Debug.Assert.
        Trace.Listeners[0] = new ThrowingListener();
        if (ChosenLanguage() is CultureInfo language)
        {
            CultureInfo.DefaultThreadCurrentUICulture = language;
        }
        // Code finds its folder, its configuration file and the fact that it is under test through the entry assembly.
        string testHost = Path.Combine(Path.GetDirectoryName(tests.Location)!, "testhost.dll");
        Assembly.SetEntryAssembly(File.Exists(testHost) ? Loader.Load(testHost) : tests);
    }

    /// <summary>Waits for the work. Without this, the tests before the first await would run on the main thread.</summary>
    public static void RunOnPoolThread(Action work)
    {
        // Unlike a task, this cannot be run on the thread that waits for it.
        var done = new TaskCompletionSource();
        ThreadPool.QueueUserWorkItem(_ =>
        {
            try
            {
                work();
                done.SetResult();
            }
            catch (Exception failure)
            {
                done.SetException(failure);
            }
        });
        done.Task.GetAwaiter().GetResult();
    }

    /// <summary>The language that the user chose for .NET's tools, if it is one.</summary>
    private static CultureInfo? ChosenLanguage()
    {
        try
        {
            if (Environment.GetEnvironmentVariable("DOTNET_CLI_UI_LANGUAGE") is string name)
            {
                return new CultureInfo(name);
            }
            return Environment.GetEnvironmentVariable("VSLANG") is string number && int.TryParse(number, out int id)
                ? new CultureInfo(id)
                : null;
        }
        catch (ArgumentException)
        {
            return null;
        }
    }

    [StackTraceHidden]
    private sealed class ThrowingListener : DefaultTraceListener
    {
        public override void Fail(string? message, string? detailMessage) =>
            throw new DebugAssertException($"An assertion failed. {message}\n{detailMessage}".TrimEnd());
    }
}

/// <summary>A failed Debug.Assert, Debug.Fail, Trace.Assert or Trace.Fail. Tests that expect one know it by this name.</summary>
internal sealed class DebugAssertException(string message) : Exception(message);
