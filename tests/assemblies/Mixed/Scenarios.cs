using Atlas.XUnit;

// Classes that boot a server and are red, though every scenario that the harness sees passes.
namespace Mixed;

public class FactFails : AtlasScenarioBase
{
    [AtlasScenario] public void Boots() => Assert.NotEmpty(World.Mods);

    [Fact] public void Fails() => Assert.Fail("outside the harness");
}

public sealed class Brittle : IDisposable
{
    public void Dispose() => throw new InvalidOperationException("at the class's end");
}

public class FixtureFails : AtlasScenarioBase, IClassFixture<Brittle>
{
    [AtlasScenario] public void Boots() => Assert.NotEmpty(World.Mods);
}
