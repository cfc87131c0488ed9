using System;
using Atlas.XUnit.Internal;
using Vintagestory.API;
using Xunit;
using Xunit.Sdk;

namespace Atlas.XUnit;

/// <summary>Gives a class's scenarios their world.</summary>
public abstract class AtlasScenarioBase
#if !ATLAS_0_11
    : IClassFixture<ClassLifetime>
#endif
{
    protected static IWorld World => HostRegistry.Live.World;
}

internal interface IScenarioOptions
{
    bool FreshWorld { get; }
    bool RestartWorld { get; }
    int TimeoutMs { get; }
}

/// <summary>A test that runs against its class's server.</summary>
[XunitTestCaseDiscoverer("Atlas.XUnit.Internal.ScenarioDiscoverer", "Atlas.XUnit")]
[AttributeUsage(AttributeTargets.Method)]
public sealed class AtlasScenarioAttribute : FactAttribute, IScenarioOptions
{
    /// <summary>Boots a new world first.</summary>
    public bool FreshWorld { get; set; }

    /// <summary>Stops the server and boots its save first.</summary>
    public bool RestartWorld { get; set; }

    /// <summary>The watchdog's limit, which leaves the boot out.</summary>
    public int TimeoutMs { get; set; } = 60_000;
}

/// <summary>As <see cref="AtlasScenarioAttribute"/>, once for each row of data.</summary>
[XunitTestCaseDiscoverer("Atlas.XUnit.Internal.ScenarioTheoryDiscoverer", "Atlas.XUnit")]
[AttributeUsage(AttributeTargets.Method)]
public sealed class AtlasTheoryAttribute : TheoryAttribute, IScenarioOptions
{
    public bool FreshWorld { get; set; }
    public bool RestartWorld { get; set; }
    public int TimeoutMs { get; set; } = 60_000;
}

/// <summary>Mods for every class. Here and below, paths are relative to the test assembly's folder.</summary>
[AttributeUsage(AttributeTargets.Assembly)]
public sealed class AtlasModsAttribute(params string[] paths) : Attribute
{
    public string[] Paths { get; } = paths;
}

[AttributeUsage(AttributeTargets.Class)]
public sealed class AtlasWorldAttribute : Attribute
{
    public string[] Mods { get; set; } = [];
    public bool ExcludeAssemblyMods { get; set; }
    public string? SaveFile { get; set; }
    public int Seed { get; set; } = 1;
    public string WorldType { get; set; } = "superflat";
    public string PlayStyle { get; set; } = "creativebuilding";
#if !ATLAS_0_11

    /// <summary>Fails the boot if it logs a warning or worse that no [AtlasAllowBootDiagnostic] allows.</summary>
    public bool StrictBootDiagnostics { get; set; }
#endif
}

/// <summary>Files, or the contents of folders, to put in the server's data folder before it boots.</summary>
[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Class, AllowMultiple = true)]
public sealed class AtlasDataFilesAttribute(params string[] sourcePaths) : Attribute
{
    public string[] SourcePaths { get; } = sourcePaths;
    public string TargetPath { get; set; } = "";
}

#if !ATLAS_0_11
/// <summary>Refuses to boot on any game version but the one that the build stamped into the assembly.</summary>
[AttributeUsage(AttributeTargets.Assembly)]
public sealed class AtlasRequireCompiledGameVersionAttribute : Attribute;

/// <summary>Lets a strict boot log what matches the regular expression.</summary>
[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Class, AllowMultiple = true)]
public sealed class AtlasAllowBootDiagnosticAttribute(string messagePattern) : Attribute
{
    public string MessagePattern { get; } = messagePattern;

    /// <summary>Warning, Error or Fatal, in any letter case.</summary>
    public string? Level { get; set; }

    /// <summary>A mod's id.</summary>
    public string? Source { get; set; }

    /// <summary>The boot must log a match.</summary>
    public bool Required { get; set; }

    /// <summary>The boot must log exactly so many matches; 0 for any number.</summary>
    public int Count { get; set; }
}
#endif
