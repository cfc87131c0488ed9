using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using Vintagestory.API;

namespace Vintagestory.Server;

internal sealed record PlacedBlock(string Code, BlockPos Position, long PlacedAt);

internal sealed record SavedWorld(int Seed, long Tick, List<PlacedBlock> Blocks, List<Entity> Entities);

/// <summary>Counts ticks and never reads the clock, so a loaded machine gives the same results.</summary>
internal sealed class GameWorld(SavedWorld saved, Content content, Throttle throttle, ServerLog log) : IWorld
{
    private static readonly TimeSpan TickTime = TimeSpan.FromMilliseconds(10);

    private readonly Dictionary<BlockPos, PlacedBlock> blocks = saved.Blocks.ToDictionary(b => b.Position);
    private long tick = saved.Tick;

    public string Flavor => Server.Flavor;
    public int Seed => saved.Seed;
    public IReadOnlyList<string> Mods => content.Mods;
    public IReadOnlyList<Entity> Entities => saved.Entities;

    /// <summary>Raised at the end of each tick, with its number.</summary>
    public event Action<long>? Ticked;

    public Dictionary<string, Func<string[], string>> Commands { get; } = [];

    public string Command(string line) =>
        line.Split(' ') is [['/', .. string name], .. string[] words] && Commands.TryGetValue(name, out var handler)
            ? handler(words)
            : throw new ArgumentException($"No loaded mod has the command '{line}'", nameof(line));

    public IReadOnlyList<BlockPos> FindBlocks(string code) =>
        [.. blocks.Values.Where(b => b.Code == code).Select(b => b.Position)];

    public string BlockAt(BlockPos position) =>
        blocks.GetValueOrDefault(position)?.Code ?? (position.Y < 0 ? "game:soil" : "game:air");

    public void SetBlock(string code, BlockPos position)
    {
        if (!content.Blocks.ContainsKey(code))
        {
            log.Write($"No loaded mod registers the block {code}", "Error");
            throw new ArgumentException($"Unknown block '{code}'", nameof(code));
        }
        blocks[position] = new PlacedBlock(code, position, tick);
        log.Write($"Set {code} at {position.X}, {position.Y}, {position.Z}", "Debug");
    }

    public int LightAt(BlockPos position) =>
        blocks.Values.Select(b => (TypeOf(b)?.Light ?? 0) - (int)b.Position.DistanceTo(position)).Append(0).Max();

    public Entity Spawn(string code, BlockPos position)
    {
        var entity = new Entity(code, position);
        saved.Entities.Add(entity);
        log.Write($"Spawned {code} at {position.X}, {position.Y}, {position.Z}", "Debug");
        return entity;
    }

    public Task Ticks(int count)
    {
        long end = tick + count;
        return Until(() => tick >= end, count);
    }

    public async Task<int> Until(Func<bool> condition, int maxTicks)
    {
        int count = 0;
        for (; !condition(); count++)
        {
            if (count >= maxTicks)
                throw new TimeoutException($"The condition was still false after {maxTicks} ticks");
            Tick();
        }
        await Task.Delay(count * TickTime);
        return count;
    }

    public SavedWorld Save() => saved with { Tick = tick, Blocks = [.. blocks.Values] };

    private BlockType? TypeOf(PlacedBlock block) => content.Blocks.GetValueOrDefault(block.Code);

    private void Tick()
    {
        tick++;
        Entity[] updated = [.. Entities.Where(e => throttle.Updates(e, tick))];
        foreach (Entity entity in updated)
        {
            entity.Updates++;
            entity.Position = entity.Position with { X = entity.Position.X + 1 };
        }
        if (tick % 10 == 5 && updated.Length < Entities.Count)
            log.Write($"Tick {tick} skipped {Entities.Count - updated.Length} far entities", "Warning");
        foreach (PlacedBlock block in blocks.Values.ToArray())
        {
            if (TypeOf(block) is { GrowsInto: { } next } type && tick - block.PlacedAt >= type.GrowthTicks)
                SetBlock(next, block.Position);
        }
        Ticked?.Invoke(tick);
    }
}
