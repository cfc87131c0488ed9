using System;
using System.Collections.Generic;
using System.Threading.Tasks;

namespace Vintagestory.API;

public sealed record BlockPos(int X, int Y, int Z)
{
    public double DistanceTo(BlockPos other) =>
        Math.Sqrt(Math.Pow(X - other.X, 2) + Math.Pow(Y - other.Y, 2) + Math.Pow(Z - other.Z, 2));
}

/// <summary>A creature, which walks one block east each time it is updated.</summary>
public sealed class Entity(string code, BlockPos position)
{
    public string Code { get; } = code;
    public BlockPos Position { get; set; } = position;
    public int Updates { get; set; }
}

/// <summary>The stand-in server's world. Time passes only while a scenario awaits it.</summary>
public interface IWorld
{
    /// <summary>"vanilla" or "fork".</summary>
    string Flavor { get; }
    int Seed { get; }
    IReadOnlyList<string> Mods { get; }
    IReadOnlyList<Entity> Entities { get; }

    string BlockAt(BlockPos position);
    IReadOnlyList<BlockPos> FindBlocks(string code);
    void SetBlock(string code, BlockPos position);
    int LightAt(BlockPos position);
    Entity Spawn(string code, BlockPos position);
    Task Ticks(int count);

    /// <summary>Runs a mod's command, such as "/hive status 0 0 0", and returns its answer.</summary>
    string Command(string line);

    /// <summary>Ticks until the condition holds, and returns how many ticks that took.</summary>
    Task<int> Until(Func<bool> condition, int maxTicks = 600);
}

public sealed class ServerSettings
{
    public required string DataPath { get; init; }
    public required string ModsPath { get; init; }
    public required string SavePath { get; init; }
    public int Seed { get; init; }
    public string WorldType { get; init; } = "";
    public string PlayStyle { get; init; } = "";

    // Each server reads a field that the other's API lacks, so an unstaged mix cannot boot.
#if FORK
    public int FullRateDistance = 96;
#else
    public int SimulationDistance = int.MaxValue;
#endif
}
