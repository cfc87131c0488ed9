namespace Beekeeping.Scenarios;

// The candle is in the mod's assets, so this needs the whole mod folder and not only its code.
[Trait("Category", "Commands")]
public class CandleScenarios : Meadow
{
    [AtlasScenario]
    public async Task WaxCandleLightsTheHive()
    {
        BlockPos hive = PlaceHive(row: 0, 1, 2);
        await World.Ticks(15);
        Assert.Equal("Made 1 candle(s)", Ask("candles", hive));
        Assert.Equal(5, World.LightAt(hive));
    }
}
