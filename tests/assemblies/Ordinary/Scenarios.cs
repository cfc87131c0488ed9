using Xunit.Sdk;

namespace Ordinary;

[Trait("Area", "Storage")]
public class Chests(ITestOutputHelper output)
{
    [Fact, Trait("Speed", "Fast")]
    public void Opens()
    {
        Console.WriteLine("chatter on the console");
        output.WriteLine("a line the scenario wrote");
    }

    [Fact, Trait("Speed", "Slow"), Trait("Speed", "Glacial")]
    public void Locks()
    {
        output.WriteLine("turning the key");
        throw new InvalidOperationException("the lock is stuck");
    }

    [Fact(Skip = "the skip reason")] public void Burns() { }
}

public class Doors
{
    [Fact(DisplayName = "Die Tür knarrt (laut) & quietscht")] public void Creaks() { }

    [Theory, InlineData("east", 1), InlineData("west", 2), Trait("Speed", "Fast")]
    public void Swings_Wide(string side, int hinges) => Assert.True(hinges == 1, side);

    public class Nested
    {
        [Fact] public async Task Waits() => await Task.Delay(1);
    }
}

public class Rows
{
    public sealed record Crop(string Name);

    public static TheoryData<Crop> Crops => new(new Crop("flax"), new Crop("rye"));

    // xUnit cannot serialise a Crop, so discovery sees one test case.
    [Theory, MemberData(nameof(Crops))]
    public void Grows(Crop crop) => Assert.Equal("flax", crop.Name);
}

public abstract class Animal
{
    [Fact] public void Eats() { }
}

public class Hen : Animal;

public sealed class Reversed : ITestCaseOrderer
{
    public IEnumerable<T> OrderTestCases<T>(IEnumerable<T> cases) where T : ITestCase =>
        cases.OrderByDescending(test => test.DisplayName, StringComparer.Ordinal);
}

[TestCaseOrderer("Ordinary.Reversed", "Ordinary")]
public class Ordered
{
    private static int step;

    [Fact] public void A() => Assert.Equal(3, ++step);
    [Fact] public void B() => Assert.Equal(2, ++step);
    [Fact] public void C() => Assert.Equal(1, ++step);
}

public sealed class Unbuildable
{
    public Unbuildable() => throw new IOException("no planks", new TimeoutException("the mill is late"));
}

public class BrokenFixture : IClassFixture<Unbuildable>
{
    [Fact] public void First() { }
    [Fact] public void Second() { }
}

public class Surroundings
{
    [Fact]
    public void AreTheOutputFolder()
    {
        string output = Path.GetDirectoryName(typeof(Surroundings).Assembly.Location)!;
        Assert.Equal(output, Path.TrimEndingDirectorySeparator(AppContext.BaseDirectory));
        Assert.Equal(output, Environment.CurrentDirectory);
        Assert.Equal(output, Path.GetDirectoryName(typeof(FactAttribute).Assembly.Location));
        Assert.Equal(output, Path.GetDirectoryName(typeof(ITestCase).Assembly.Location));
        Assert.Null(Environment.GetEnvironmentVariable("DOTNET_MultiCoreJitNoProfileGather"));
    }
}
