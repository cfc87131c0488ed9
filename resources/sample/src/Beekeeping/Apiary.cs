using Vintagestory.API;
using Vintagestory.API.Common;

namespace Beekeeping;

/// <summary>Keeps a colony in each hive block of the world.</summary>
internal sealed class Apiary(IModApi api, BeeConfig config)
{
    private const string HiveBlock = "beekeeping:hive";

    private readonly Dictionary<BlockPos, Hive> hives = [];

    public Hive? HiveAt(BlockPos position) =>
        api.World.BlockAt(position) == HiveBlock ? hives[position] = hives.GetValueOrDefault(position) ?? new() : null;

    public void Work()
    {
        IReadOnlyList<BlockPos> flowers = api.World.FindBlocks("beekeeping:flower");
        foreach (BlockPos position in api.World.FindBlocks(HiveBlock))
        {
            Hive hive = HiveAt(position)!;
            hive.Gather(Forage.NectarFromAll(flowers.Select(position.DistanceTo)));
            if (hive.Honey >= config.SwarmAtHoney)
                Swarm(hive, position);
        }
    }

    /// <summary>A swarm settles 16 blocks east, or stays at home if that place is taken.</summary>
    private void Swarm(Hive hive, BlockPos home)
    {
        BlockPos to = home with { X = home.X + 16 };
        if (api.World.BlockAt(to) != "game:air")
            return;
        api.World.SetBlock(HiveBlock, to);
        hives[to] = hive.Split();
        api.Log(LogLevel.Notification, $"A swarm settled at {to.X}, {to.Y}, {to.Z}");
    }
}
