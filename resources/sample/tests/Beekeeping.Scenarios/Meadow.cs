global using Atlas.XUnit;
global using Vintagestory.API;
global using Xunit;

[assembly: CollectionBehavior(DisableTestParallelization = true)]

namespace Beekeeping.Scenarios;

/// <summary>A class's scenarios share a world, so each takes a row of its own, out of the other bees' reach.</summary>
public abstract class Meadow : AtlasScenarioBase
{
    /// <summary>Places a hive, and a flower at each distance to the west of it.</summary>
    protected static BlockPos PlaceHive(int row, params int[] flowersAt)
    {
        var hive = new BlockPos(0, 0, 100 * row);
        World.SetBlock("beekeeping:hive", hive);
        foreach (int distance in flowersAt)
            World.SetBlock("beekeeping:flower", hive with { X = -distance });
        return hive;
    }

    protected static string Ask(string verb, BlockPos hive) => World.Command($"/hive {verb} {hive.X} {hive.Y} {hive.Z}");
}
