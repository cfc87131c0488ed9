namespace Large;

/// <summary>CMake derives 500 classes from this one.</summary>
public abstract class Hundred
{
    public static TheoryData<int> Rows => [.. Enumerable.Range(0, 99)];

    [Fact] public void Stands() { }

    [Theory, MemberData(nameof(Rows))] public void Counts(int row) => Assert.True(row >= 0);
}
