namespace Beekeeping.Scenarios;

// The bees fly once in five ticks.
[Trait("Category", "Bees")]
public class ForagingScenarios : Meadow
{
    [AtlasTheory]
    [InlineData(2, "2 honey, 0 nectar")]
    [InlineData(10, "0 honey, 4 nectar")]
    [InlineData(30, "0 honey, 0 nectar")]
    public async Task NearerFlowersFillTheHiveSooner(int distance, string status)
    {
        BlockPos hive = PlaceHive(row: distance, distance);
        await World.Ticks(20);
        Assert.Equal(status, Ask("status", hive));
    }
}
