namespace Sample.Scenarios;

[Trait("Category", "Mod")]
public class LanternScenarios(ITestOutputHelper output) : AtlasScenarioBase
{
    public static TheoryData<int, int> LightByDistance => new() { { 0, 14 }, { 6, 8 }, { 20, 0 } };

    [AtlasTheory]
    [MemberData(nameof(LightByDistance))]
    public async Task LightFadesWithDistance(int distance, int light)
    {
        World.SetBlock("lanterns:brass", new BlockPos(0, 2, 0));
        await World.Ticks(3);
        Assert.Equal(light, World.LightAt(new BlockPos(distance, 2, 0)));
    }

    [AtlasScenario]
    public async Task PaperLanternBurnsOut()
    {
        var hook = new BlockPos(0, 2, 100);
        World.SetBlock("lanterns:paper", hook);
        int ticks = await World.Until(() => World.LightAt(hook) == 0);
        output.WriteLine($"ATLAS_METRIC burn_ticks={ticks}");
        Assert.Equal("lanterns:ash", World.BlockAt(hook));
    }

    [AtlasScenario(Skip = "The stand-in server has no weather")]
    public async Task RainPutsOutPaperLanterns()
    {
        var hook = new BlockPos(0, 2, 200);
        World.SetBlock("lanterns:paper", hook);
        await World.Ticks(5);
        Assert.Equal(0, World.LightAt(hook));
    }
}
