using System.Globalization;

namespace Hostile;

public class FailsThenCrashesAtExit
{
    [Fact]
    public void Fails()
    {
        AppDomain.CurrentDomain.ProcessExit += (_, _) => Environment.FailFast("on the way out");
        Assert.Fail("an ordinary failure");
    }
}

public class CrashesAtExitOnce
{
    [Fact] public void IsInnocent() { }

    [Fact] public void SetsTheFuse() => AppDomain.CurrentDomain.ProcessExit += (_, _) => new Namesakes.Fuse().Dispose();
}

public class StoppedBetweenRows
{
    public sealed record Row(int Number);

    public static TheoryData<Row> Rows => new(new Row(1), new Row(2));

    [Theory, MemberData(nameof(Rows))]
    public void Waits(Row row)
    {
        string witness = Environment.GetEnvironmentVariable("WITNESS")!;
        File.WriteAllText(Path.Combine(witness, "hanging"), $"{row}");
        SpinWait.SpinUntil(() => File.Exists(Path.Combine(witness, "release")));
    }
}

public class Namesakes : IClassFixture<Namesakes.Fuse>
{
    [Fact(DisplayName = "Namesake")] public void Passes() { }

    [Fact(DisplayName = "Namesake")] public void Fails() => Assert.Fail("only this one");

    // The process dies once, after both have been reported.
    public sealed class Fuse : IDisposable
    {
        public void Dispose()
        {
            string marker = Path.Combine(Environment.GetEnvironmentVariable("WITNESS")!, "crashed");
            if (File.Exists(marker))
                return;
            File.WriteAllText(marker, "");
            Environment.FailFast("once");
        }
    }
}

public class Localised
{
    [Theory, InlineData(-1.5)]
    public void KeepsTheUsersCulture(double number) => Assert.Equal("-1,5", number.ToString(CultureInfo.CurrentCulture));

    [Fact]
    public void MaySetTheDefaultCulture()
    {
        CultureInfo.DefaultThreadCurrentCulture = new CultureInfo("fr-FR");
        string seen = CultureInfo.CurrentCulture.Name;
        CultureInfo.DefaultThreadCurrentCulture = null;
        Assert.Equal("fr-FR", seen);
    }
}
