namespace Sample.Scenarios;

[Trait("Category", "Smoke")]
[AtlasWorld(Seed = 2024)]
public class SmokeScenarios(ITestOutputHelper output) : AtlasScenarioBase
{
    [AtlasScenario]
    public void LoadsTheGameAndTheMod() => Assert.Equal(["game", "lanterns"], World.Mods);

    [AtlasScenario]
    public void UsesTheRequestedSeed() => Assert.Equal(2024, World.Seed);

    // Guards a pipeline against testing one install twice.
    [AtlasScenario]
    public void RunsOnTheExpectedFlavor()
    {
        output.WriteLine($"This is the {World.Flavor} stand-in server.");
        if (Environment.GetEnvironmentVariable("SAMPLE_EXPECTED_FLAVOR") is { Length: > 0 } expected)
            Assert.Equal(expected, World.Flavor);
        else
            Assert.Contains(World.Flavor, (string[])["vanilla", "fork"]);
    }
}
