using System.Runtime.Loader;
using Xunit;

namespace AtlasExplorer.Host;

/// <summary>
/// Most of a worker's start is the JIT compiling xUnit. The build runs the tests below and records what that
/// compiles; a worker then has the runtime compile the same on another core. Being recorded here, a profile
/// names only this host, xUnit and the framework. The runtime ignores it beside other builds of those.
/// </summary>
public sealed class Rehearsal
{
    [Fact, Trait("Kind", "Plain")]
    public void Returns()
    {
    }

    internal static void Play(string purpose)
    {
        AssemblyLoadContext.Default.SetProfileOptimizationRoot(Path.GetDirectoryName(typeof(Rehearsal).Assembly.Location)!);
        AssemblyLoadContext.Default.StartProfileOptimization(purpose + ".profile");
        // The runner set it for that call; a scenario's own child processes should not inherit it.
        Environment.SetEnvironmentVariable("DOTNET_MultiCoreJitNoProfileGather", null);
    }

    internal static void Record(string purpose)
    {
        Play(purpose);
        var scenarios = new Scenarios(new Channel(), typeof(Rehearsal).Assembly, [
            "xunit.execution.SynchronousMessageReporting", "true", "xunit.execution.DisableParallelization", "true",
            "xunit.discovery.PreEnumerateTheories", "true",
        ]);
        scenarios.Discover([], withSources: false);
        if (purpose == "run")
        {
            scenarios.Run(["0"]);
        }
        AssemblyLoadContext.Default.StartProfileOptimization(null); // Writes the profile.
    }
}
