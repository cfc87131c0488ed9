namespace Sample.Scenarios;

// One tree grows through all three scenarios, so each needs the one before it.
[Trait("Category", "Mod")]
[Trait("Speed", "Slow")]
[AtlasWorld(Mods = ["../../mods/orchard"])]
[TestCaseOrderer("Sample.Scenarios.ByName", "Sample.Scenarios")]
public class OrchardScenarios(ITestOutputHelper output) : AtlasScenarioBase
{
    private static BlockPos Plot => new(8, 0, 8);

    [AtlasScenario]
    public async Task Step1_SeedSprouts()
    {
        World.SetBlock("orchard:seed", Plot);
        await World.Ticks(30);
        Assert.Equal("orchard:sapling", World.BlockAt(Plot));
    }

    [AtlasScenario]
    public async Task Step2_SaplingBecomesATree()
    {
        Assert.Equal("orchard:sapling", World.BlockAt(Plot));
        await World.Ticks(60);
        Assert.Equal("orchard:tree", World.BlockAt(Plot));
    }

    [AtlasScenario]
    public async Task Step3_TreeBearsFruit()
    {
        Assert.Equal("orchard:tree", World.BlockAt(Plot));
        int ticks = await World.Until(() => World.BlockAt(Plot) == "orchard:fruiting-tree");
        output.WriteLine($"ATLAS_METRIC ripening_ticks={ticks}");
    }
}
