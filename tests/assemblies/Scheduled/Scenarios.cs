[assembly: CollectionBehavior(DisableTestParallelization = true)]

namespace Scheduled;

/// <summary>Logs when each scenario starts and ends, and in which process, to the folder in WITNESS.</summary>
public abstract class Witnessed
{
    protected void Work(int milliseconds = 300)
    {
        long start = DateTime.UtcNow.Ticks;
        Thread.Sleep(milliseconds);
        File.WriteAllText(
            Path.Combine(Environment.GetEnvironmentVariable("WITNESS")!, Guid.NewGuid() + ".span"),
            $"{GetType().Name} {start} {DateTime.UtcNow.Ticks} {Environment.ProcessId} {Path.GetTempPath()}");
    }
}

public class FreeMany : Witnessed
{
    [Theory, InlineData(1), InlineData(2), InlineData(3)] public void Works(int row) => Work(row);
}

public class FreeSlow : Witnessed
{
    [Fact] public void Works() => Work(2500);
}

public class FreeQuick : Witnessed
{
    [Fact] public void Works() => Work(1);
}

[Collection("port")]
public class PortOne : Witnessed
{
    [Fact] public void Works() => Work();
}

[Collection("port")]
public class PortTwo : Witnessed
{
    [Fact] public void Works() => Work();
}

[CollectionDefinition("probe", DisableParallelization = true)]
public class Probes;

[Collection("probe")]
public class Probe : Witnessed
{
    [Fact] public void Works() => Work();
}

/// <summary>Passes only if its twin runs at the same time.</summary>
public abstract class Twin
{
    [Fact]
    public void Meets()
    {
        string witness = Environment.GetEnvironmentVariable("WITNESS")!;
        File.WriteAllText(Path.Combine(witness, Guid.NewGuid() + ".twin"), "");
        Assert.True(SpinWait.SpinUntil(() => Directory.GetFiles(witness, "*.twin").Length >= 2, 60_000));
    }
}

[Collection("twins")]
public class TwinOne : Twin;

[Collection("twins")]
public class TwinTwo : Twin;
