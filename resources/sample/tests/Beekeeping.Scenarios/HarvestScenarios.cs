namespace Beekeeping.Scenarios;

[Trait("Category", "Commands")]
public class HarvestScenarios : Meadow
{
    [AtlasScenario]
    public async Task SecondHarvestGivesNothing()
    {
        BlockPos hive = PlaceHive(row: 0, 1, 2);
        await World.Ticks(20);
        Assert.Equal("Took 3 honey", Ask("harvest", hive));
        Assert.Equal("Took 0 honey", Ask("harvest", hive));
    }

    [AtlasScenario]
    public void OnlyHivesCanBeHarvested() => Assert.Equal("There is no hive there", Ask("harvest", new BlockPos(5, 5, 5)));
}
