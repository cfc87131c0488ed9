using Atlas.XUnit;

[assembly: AtlasRequireCompiledGameVersion]
[assembly: AtlasMods("../mods/packed.ZIP")]
[assembly: AtlasAllowBootDiagnostic("^Never logged$", Level = null)]

// The attributes that only the newer harness has. The mod warns once at each boot.
namespace Strict;

[AtlasWorld(StrictBootDiagnostics = true)]
public abstract class Boots : AtlasScenarioBase
{
    [AtlasScenario] public void HasTheMod() => Assert.Contains("clumsy", World.Mods);
}

// Only .NET has a look-behind of any length, and only other dialects have a possessive quantifier.
[AtlasAllowBootDiagnostic(@"(?<=\w+ )without", Level = "wARNING", Source = "clumsy", Required = true, Count = 1)]
public class Allowed : Boots;

[AtlasAllowBootDiagnostic("Start++ed")]
public class WrongPattern : Boots;

[AtlasAllowBootDiagnostic("Started", Level = "Notification")]
public class WrongLevel : Boots;

[AtlasAllowBootDiagnostic("Started", Level = "")]
public class EmptyLevel : Boots;

[AtlasAllowBootDiagnostic("Started", Count = -1)]
public class WrongCount : Boots;

public class InheritsWrongCount : WrongCount;

[AtlasWorld(StrictBootDiagnostics = false)]
[AtlasAllowBootDiagnostic("(", Level = "Loud", Count = -1)]
public class NotStrict : Boots;

// Only a boot can show what is wrong with these two.
public class UnforeseenWarning : Boots;

[AtlasAllowBootDiagnostic("Started", Count = 2)]
public class UnforeseenCount : Boots;

[AtlasWorld]
public class Stumbles : AtlasScenarioBase
{
    [AtlasScenario]
    public async Task FailsAfterSevenErrors()
    {
        await World.Ticks(7);
        Assert.Empty(World.Mods);
    }
}
