using System.Diagnostics;
using System.Globalization;

namespace Probe;

public class Assertions
{
    [Fact] public void DebugAssertFails() => Debug.Assert(false, "the count is negative");

    [Fact] public void TraceFailFails() => Trace.Fail("short", "long");

    [Fact] public void TrueAssertionsPass() => Debug.Assert(Environment.ProcessId > 0);

    [Fact] public void TracingPasses() => Trace.TraceError("only a message");
}

public class Cultures
{
    private static readonly AsyncLocal<bool> Leaked = new();

    public static TheoryData<string> Formatted => [1.5.ToString(CultureInfo.CurrentCulture)];

    [Theory, MemberData(nameof(Formatted))]
    public void ParsesWhatItFormatted(string text) => Assert.Equal(1.5, double.Parse(text, CultureInfo.CurrentCulture));

    [Theory, InlineData(2.5)]
    public void IsNamedInTheUsersCulture(double number) => Assert.Equal(2.5, number);

    public static TheoryData<int> Meddling()
    {
        Leaked.Value = true;
        return [1];
    }

    [Theory, MemberData(nameof(Meddling))]
    public void SeesNothingOfDiscoverysContext(int _) => Assert.False(Leaked.Value);
}

public class SharedRows
{
    private static readonly int[] Numbers = [1];
    private static readonly Counter Shared = new();

    public static TheoryData<int[]> Arrays => new() { Numbers };

    public static TheoryData<Counter> Objects => [Shared];

    [Theory, MemberData(nameof(Arrays))] public void ChangesAnArray(int[] row) => Assert.Equal(1, row[0]++);

    [Theory, MemberData(nameof(Arrays))] public void ChangesAnArrayToo(int[] row) => Assert.Equal(1, row[0]++);

    [Theory, MemberData(nameof(Objects))] public void ChangesAnObject(Counter row) => Assert.Equal(0, row.Count++);

    [Theory, MemberData(nameof(Objects))] public void ChangesAnObjectToo(Counter row) => Assert.Equal(0, row.Count++);
}

/// <summary>A copied row must stay with its class, and so share the class's one fixture.</summary>
public class CopiedAndPlain(CopiedAndPlain.Fixture fixture) : IClassFixture<CopiedAndPlain.Fixture>
{
    [Fact] public void Plain() => Assert.Equal(1, fixture.Number);

    [Theory, InlineData(new[] { 1 }), InlineData(new[] { 1, 2 })]
    public void Copied(int[] row) => Assert.Equal(row[0], fixture.Number);

    public sealed class Fixture
    {
        private static int made;

        public int Number { get; } = ++made;
    }
}

public sealed class Counter : IXunitSerializable
{
    public int Count { get; set; }

    public void Serialize(IXunitSerializationInfo info) => info.AddValue(nameof(Count), Count);

    public void Deserialize(IXunitSerializationInfo info) => Count = info.GetValue<int>(nameof(Count));
}
