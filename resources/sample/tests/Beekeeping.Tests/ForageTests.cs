namespace Beekeeping.Tests;

public class ForageTests
{
    [Theory]
    [InlineData(4, 3)]
    [InlineData(12, 1)]
    [InlineData(13, 0)]
    public void FarFlowersGiveLess(int distance, int nectar) => Assert.Equal(nectar, Forage.NectarFrom(distance));

    [Fact]
    public void OnlyTheNearestFlowersCount() => Assert.Equal(12, Forage.NectarFromAll([10, 1, 2, 3, 4]));
}
