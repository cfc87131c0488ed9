namespace Sample.Scenarios;

[Trait("Category", "Entities")]
[AtlasWorld(ExcludeAssemblyMods = true)]
[AtlasDataFiles("../../data/throttle-off", TargetPath = "ModConfig")]
public class ThrottleOffScenarios : AtlasScenarioBase
{
    [AtlasScenario]
    public async Task ConfigRestoresFarUpdates()
    {
        Entity wolf = World.Spawn("game:wolf", new BlockPos(0, 0, 200));
        await World.Ticks(20);
        Assert.Equal(20, wolf.Updates);
    }
}
