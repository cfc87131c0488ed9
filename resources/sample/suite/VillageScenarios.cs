namespace Sample.Scenarios;

[Trait("Category", "Persistence")]
[AtlasWorld(SaveFile = "../../fixtures/village.vcdbs")]
[TestCaseOrderer("Sample.Scenarios.ByName", "Sample.Scenarios")]
public class VillageScenarios : AtlasScenarioBase
{
    private static BlockPos Well => new(10, 0, 10);

    [AtlasScenario]
    public async Task Step1_FixtureIsLitAndCanBeBuiltOn()
    {
        Assert.Equal(14, World.LightAt(new BlockPos(0, 2, 0)));
        Assert.Equal("game:hen", Assert.Single(World.Entities).Code);
        World.SetBlock("game:granite", Well);
        await World.Ticks(5);
    }

    [AtlasScenario(RestartWorld = true)]
    public void Step2_BuildingSurvivesARestart() => Assert.Equal("game:granite", World.BlockAt(Well));

    [AtlasScenario(FreshWorld = true)]
    public void Step3_FreshWorldIsTheFixtureAgain()
    {
        Assert.Equal("game:air", World.BlockAt(Well));
        Assert.Equal("game:planks", World.BlockAt(new BlockPos(0, 0, 0)));
    }
}
