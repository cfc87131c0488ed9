using Vintagestory.API;

namespace Beekeeping;

/// <summary>The command /hive.</summary>
internal sealed class HiveCommands(IWorld world, Apiary apiary)
{
    private const string Usage = "Usage: /hive status|harvest|candles X Y Z";

    public string Run(string[] words)
    {
        if (words.Length != 4 || !int.TryParse(words[1], out int x) || !int.TryParse(words[2], out int y) || !int.TryParse(words[3], out int z))
            return Usage;
        var position = new BlockPos(x, y, z);
        if (apiary.HiveAt(position) is not { } hive)
            return "There is no hive there";
        return words[0] switch
        {
            "status" => Status(hive),
            "harvest" => Harvest(hive),
            "candles" => MakeCandles(hive, position),
            _ => Usage,
        };
    }

    private static string Status(Hive hive) => $"{hive.Honey} honey, {hive.Nectar} nectar";

    private static string Harvest(Hive hive) => $"Took {hive.Harvest()} honey";

    /// <summary>Stacks the candles on the hive.</summary>
    private string MakeCandles(Hive hive, BlockPos position)
    {
        int candles = Chandlery.CandlesFrom(hive.Harvest());
        for (int height = 1; height <= candles; height++)
            world.SetBlock("beekeeping:candle", position with { Y = position.Y + height });
        return $"Made {candles} candle(s)";
    }
}
