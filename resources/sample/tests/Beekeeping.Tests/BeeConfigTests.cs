namespace Beekeeping.Tests;

public class BeeConfigTests
{
    [Fact]
    public void MissingFileGivesTheDefaults() => Assert.Equal(20, BeeConfig.Parse(null).SwarmAtHoney);

    [Fact]
    public void FileOverridesThem() => Assert.Equal(3, BeeConfig.Parse("""{ "SwarmAtHoney": 3 }""").SwarmAtHoney);

    [Fact]
    public void EmptyHivesCannotSwarm() => Assert.Throws<FormatException>(() => BeeConfig.Parse("""{ "SwarmAtHoney": 0 }"""));
}
