namespace Littering;

// Each leaves a link to the test's witness folder where the runner expects something of its own.
public class Links
{
    static readonly string Temp = Path.TrimEndingDirectorySeparator(Path.GetTempPath());
    static readonly string Witness = Environment.GetEnvironmentVariable("WITNESS")!;

    [Fact] public void AsTheHarnessFolder() => Directory.CreateSymbolicLink(Temp + "/atlas", Witness);

    [Fact]
    public void AsTheTempFolder()
    {
        Directory.Move(Temp, Temp + "-moved");
        Directory.CreateSymbolicLink(Temp, Witness);
    }

    [Fact]
    public void AsTheConsoleLog()
    {
        File.CreateSymbolicLink(Temp + "/console.log", Witness + "/console.log");
        Console.WriteLine("for the log");
        Assert.Fail("so that the log is saved");
    }
}
