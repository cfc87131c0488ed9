namespace Sample.Scenarios;

// `atlas fixture` turns this scenario's world into fixtures/village.vcdbs.
[Trait("Category", "Builder")]
public class WorldBuilders : AtlasScenarioBase
{
    [AtlasScenario]
    public async Task BuildsTheVillage()
    {
        World.SetBlock("game:planks", new BlockPos(0, 0, 0));
        World.SetBlock("game:planks", new BlockPos(0, 1, 0));
        World.SetBlock("lanterns:brass", new BlockPos(0, 2, 0));
        World.Spawn("game:hen", new BlockPos(1, 0, 1));
        await World.Ticks(10);
        Assert.Equal(12, World.LightAt(new BlockPos(0, 0, 0)));
    }
}
