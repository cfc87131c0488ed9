namespace Beekeeping.Scenarios;

[Trait("Category", "Bees")]
[AtlasDataFiles("../../../../../data/eager-bees", TargetPath = "ModConfig")]
public class SwarmScenarios : Meadow
{
    [AtlasScenario]
    public async Task FullHiveSwarmsEast()
    {
        BlockPos hive = PlaceHive(row: 0, 1, 2);
        await World.Ticks(10);
        Assert.Equal("1 honey, 0 nectar", Ask("status", hive with { X = 16 }));
    }

    [AtlasScenario]
    public async Task SwarmStaysWithoutRoom()
    {
        BlockPos hive = PlaceHive(row: 1, 1, 2);
        World.SetBlock("game:granite", hive with { X = 16 });
        await World.Ticks(10);
        Assert.Equal("2 honey, 0 nectar", Ask("status", hive));
    }
}
