namespace Sample.Scenarios;

// The fork updates far entities on one tick in ten, which each of the last three notices in its own way.
[Trait("Category", "Entities")]
public class EntityScenarios(ITestOutputHelper output) : AtlasScenarioBase
{
    [AtlasScenario]
    public async Task NearEntityUpdatesEveryTick()
    {
        Entity hare = World.Spawn("game:hare", new BlockPos(0, 0, 5));
        await World.Ticks(20);
        Assert.Equal(20, hare.Updates);
    }

    [AtlasScenario]
    public async Task FarEntityUpdatesEveryTick()
    {
        Entity wolf = World.Spawn("game:wolf", new BlockPos(0, 0, 200));
        await World.Ticks(20);
        output.WriteLine($"The wolf was updated {wolf.Updates} time(s) in 20 ticks.");
        Assert.Equal(20, wolf.Updates);
    }

    [AtlasScenario]
    public async Task FarSheepReachesItsPen()
    {
        Entity sheep = World.Spawn("game:sheep", new BlockPos(0, 0, 300));
        await World.Until(() => sheep.Position.X >= 15);
        Assert.Equal(new BlockPos(15, 0, 300), sheep.Position);
    }

    [AtlasScenario]
    [Trait("Kind", "Probe")]
    public async Task HerdKeepsMoving()
    {
        Entity[] herd = [.. Enumerable.Range(0, 10).Select(n => World.Spawn("game:deer", new BlockPos(0, 0, 50 * n)))];
        await World.Ticks(30);
        output.WriteLine($"ATLAS_METRIC herd_updates={herd.Sum(deer => deer.Updates)}");
        output.WriteLine($"ATLAS_METRIC slowest_deer_blocks={herd.Min(deer => deer.Position.X)}");
        Assert.All(herd, deer => Assert.True(deer.Position.X > 0));
    }
}
