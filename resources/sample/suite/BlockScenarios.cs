namespace Sample.Scenarios;

[Trait("Category", "Blocks")]
public class BlockScenarios : AtlasScenarioBase
{
    [AtlasTheory]
    [InlineData("game:granite", 1)]
    [InlineData("game:planks", 2)]
    [InlineData("game:glass", 3)]
    public async Task PlacedBlockStays(string code, int height)
    {
        var position = new BlockPos(4, height, 4);
        World.SetBlock(code, position);
        await World.Ticks(5);
        Assert.Equal(code, World.BlockAt(position));
    }

    [AtlasScenario]
    public async Task DiggingLeavesAir()
    {
        var ground = new BlockPos(0, -1, 0);
        Assert.Equal("game:soil", World.BlockAt(ground));
        World.SetBlock("game:air", ground);
        await World.Ticks(2);
        Assert.Equal("game:air", World.BlockAt(ground));
    }

    [AtlasScenario]
    public void UnknownBlockIsRefused() =>
        Assert.Throws<ArgumentException>(() => World.SetBlock("game:unobtainium", new BlockPos(0, 0, 0)));
}
