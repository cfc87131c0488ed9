[assembly: CollectionBehavior(DisableTestParallelization = true)]
[assembly: TestCollectionOrderer("Chosen.Backwards", "Chosen")]

namespace Chosen;

public class Backwards : ITestCollectionOrderer
{
    public IEnumerable<ITestCollection> OrderTestCollections(IEnumerable<ITestCollection> collections) =>
        collections.OrderByDescending(collection => collection.DisplayName, StringComparer.Ordinal);
}

public class StepA
{
    [Theory, InlineData(1), InlineData(2)] public void Works(int row) => Assert.True(row > 0);
}

public class StepB
{
    [Fact] public void Works() { }
}

public class StepC
{
    [Fact] public void Works() { }
}

public class Idle
{
    [Fact(Skip = "only failSkips makes it fail")] public void Rests() { }
}

public class Slots
{
    public static TheoryData<int, string> Rows => new()
    {
        { 0, Guid.NewGuid().ToString() }, { 1, Guid.NewGuid().ToString() }, { 2, Guid.NewGuid().ToString() },
    };

    // Only the process that first asks gets a row for slot 0.
    public static TheoryData<int> Vanishing => Witness.Mark("asked") ? [0, 1] : [7, 1];

    [Theory, MemberData(nameof(Rows))] public void Holds(int slot, string item) => Assert.NotEmpty(item + slot);

    [Theory, MemberData(nameof(Vanishing))] public void Vanishes(int slot) => Assert.True(slot >= 0);
}

/// <summary>A test turns the X of this name into a comma, which F# allows and C# does not.</summary>
public class SaltXPepper
{
    [Fact] public void Works() { }
}

/// <summary>Under `dotnet test` this class runs first, fails once, and is followed by a crash.</summary>
public class Zealous
{
    [Fact] public void FailsAtFirst() => Assert.False(Witness.Mark("failed"));
}

public class Yielding
{
    [Fact]
    public void CrashesAtFirst()
    {
        if (Witness.Mark("crashed"))
        {
            Thread.Sleep(3000); // VSTest sends the results so far on a timer.
            Environment.FailFast("only the first time");
        }
    }
}

public class Waits
{
    [Fact]
    public void UntilReleased()
    {
        Witness.Mark("waiting");
        Assert.True(SpinWait.SpinUntil(() => File.Exists(Witness.PathOf("release")), 60_000));
    }
}

public class Talkative(ITestOutputHelper output)
{
    [Fact]
    public void MeasuresAmidNoise()
    {
        // The first cut falls after "ms=12", and the second metric in what is cut.
        output.WriteLine(new string('a', 262_144 - "ATLAS_METRIC ms=12".Length - Environment.NewLine.Length));
        output.WriteLine("ATLAS_METRIC ms=12345");
        output.WriteLine(new string('b', 30_000) + " ATLAS_METRIC ticks=7");
        output.WriteLine(new string('c', 300_000));
    }
}

internal static class Witness
{
    public static string PathOf(string name) => Path.Combine(Environment.GetEnvironmentVariable("WITNESS")!, name);

    /// <summary>Creates the file, and is true if it was not there before.</summary>
    public static bool Mark(string name)
    {
        bool isNew = !File.Exists(PathOf(name));
        File.WriteAllText(PathOf(name), "");
        return isNew;
    }
}
