namespace Beekeeping.Tests;

public class HiveTests
{
    private static Hive With(int honey)
    {
        var hive = new Hive();
        hive.Gather(honey * Hive.NectarPerHoney);
        return hive;
    }

    [Fact]
    public void SpareNectarWaitsForMore()
    {
        var hive = new Hive();
        hive.Gather(4);
        hive.Gather(4);
        Assert.Equal((1, 2), (hive.Honey, hive.Nectar));
    }

    [Theory]
    [InlineData(0, 0)]
    [InlineData(1, 0)]
    [InlineData(5, 4)]
    public void HarvestLeavesTheColonyItsFood(int honey, int taken) => Assert.Equal(taken, With(honey).Harvest());

    [Fact]
    public void SwarmTakesTheSmallerHalf()
    {
        Hive hive = With(honey: 5);
        Assert.Equal(2, hive.Split().Honey);
        Assert.Equal(3, hive.Honey);
    }
}
