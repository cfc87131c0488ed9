using Atlas.XUnit;

[assembly: AtlasMods("../mods/good")]
[assembly: AtlasDataFiles("../data/config.json", TargetPath = "ModConfig")]

namespace Harnessed;

public class Green : AtlasScenarioBase
{
    [AtlasScenario] public async Task Ticks() => await World.Ticks(1);
}

public class Red : AtlasScenarioBase
{
    [AtlasScenario] public void Fails() => Assert.Empty(World.Mods);
}

public class Builders : AtlasScenarioBase
{
    [AtlasScenario] public void Crashes() => Environment.FailFast("mid-build");

    [AtlasScenario(Skip = "not today")] public void IsSkipped() { }

    [Fact] public void BootsNothing() { }
}

[AtlasWorld(Mods = ["../mods/packed.ZIP", "../mods/compiled.dll"], SaveFile = "../saves/world.vcdbs")]
[AtlasDataFiles("../data/extra")]
public abstract class Furnished : AtlasScenarioBase;

public class Inherits : Furnished
{
    [AtlasScenario] public void IsOnlyChecked() { }
}

[AtlasWorld(Mods = ["../mods/other/good"], ExcludeAssemblyMods = true)]
public class Excludes : AtlasScenarioBase
{
    [AtlasScenario] public void IsOnlyChecked() { }
}
