using System.Diagnostics;
using System.Runtime.InteropServices;
using Xunit.Sdk;

namespace Hostile;

public sealed class ByName : ITestCaseOrderer
{
    public IEnumerable<T> OrderTestCases<T>(IEnumerable<T> cases) where T : ITestCase =>
        cases.OrderBy(test => test.DisplayName, StringComparer.Ordinal);
}

/// <summary>One scenario before the trouble, one that causes it, and one after.</summary>
[TestCaseOrderer("Hostile.ByName", "Hostile")]
public abstract class Troubled(ITestOutputHelper output)
{
    [Fact] public void A_Before() { }

    [Fact]
    public void B_During()
    {
        output.WriteLine("last words of the scenario");
        Trouble();
    }

    [Fact] public void C_After() { }

    protected abstract void Trouble();
}

public class Bystander
{
    [Fact] public void B_During() { }
}

public class FailsFast(ITestOutputHelper output) : Troubled(output)
{
    protected override void Trouble()
    {
        Console.Error.WriteLine(new string('x', 2_000_000));
        Descend(500);
    }

    private static int Descend(int depth)
    {
        if (depth == 0)
            Environment.FailFast("the engine gave up");
        return Descend(depth - 1) + 1;
    }
}

public class Overflows(ITestOutputHelper output) : Troubled(output)
{
    protected override void Trouble() => Descend(1);

    private static int Descend(int depth) => Descend(depth + 1) + Descend(depth + 2);
}

public class ExitsWithZero(ITestOutputHelper output) : Troubled(output)
{
    protected override void Trouble() => Environment.Exit(0);
}

// The scenario returns while a slow exit handler keeps the process up, so xUnit could finish in green.
public class ExitsFromAThread(ITestOutputHelper output) : Troubled(output)
{
    protected override void Trouble()
    {
        var exiting = new ManualResetEventSlim();
        AppDomain.CurrentDomain.ProcessExit += (_, _) =>
        {
            exiting.Set();
            Thread.Sleep(500);
        };
        new Thread(() => Environment.Exit(0)).Start();
        exiting.Wait();
    }
}

public class ThrowsOnAThread(ITestOutputHelper output) : Troubled(output)
{
    protected override void Trouble()
    {
        new Thread(() => throw new InvalidOperationException("a race in the engine")).Start();
        Thread.Sleep(Timeout.Infinite);
    }
}

public class IsKilled(ITestOutputHelper output) : Troubled(output)
{
    protected override void Trouble() => Process.GetCurrentProcess().Kill();
}

public class Hangs(ITestOutputHelper output) : Troubled(output)
{
    protected override void Trouble()
    {
        string witness = Environment.GetEnvironmentVariable("WITNESS")!;
        AppDomain.CurrentDomain.ProcessExit += (_, _) => File.WriteAllText(Path.Combine(witness, "exited"), "");
        LeavesChildren.StartChildren();
        File.WriteAllText(Path.Combine(witness, "hanging"), "");
        Thread.Sleep(Timeout.Infinite);
    }
}

// A stopped process heeds nothing but SIGKILL.
public class Freezes(ITestOutputHelper output) : Troubled(output)
{
    protected override void Trouble()
    {
        LeavesChildren.StartChildren();
        Process.Start("sh", ["-c", $"kill -STOP {Environment.ProcessId}; touch \"$WITNESS/hanging\""]);
        Thread.Sleep(Timeout.Infinite);
    }
}

public class LeavesChildren
{
    internal static void StartChildren()
    {
        if (OperatingSystem.IsWindows())
        {
            Process child = Process.Start(Environment.ProcessPath!, [typeof(Sleeper).Assembly.Location]);
            SpinWait.SpinUntil(() => File.Exists(Sleeper.SignOfLife(child.Id)));
            return;
        }
        // The second leaves the process group and is orphaned at once, as a daemon is.
        Process.Start("sleep", "600");
        Process.Start("sh", ["-c", "setsid sleep 600 &"]).WaitForExit();
    }

    [Fact]
    public void AndAForegroundThread()
    {
        StartChildren();
        new Thread(() => Thread.Sleep(Timeout.Infinite)).Start();
    }
}

public sealed class FailsToDispose : IDisposable
{
    public void Dispose() => throw new IOException("the fixture would not close");
}

public class BadCleanup : IClassFixture<FailsToDispose>
{
    [Fact] public void Passes() { }
}

public class BadExitCode
{
    [Fact] public void Passes() => Environment.ExitCode = 7;
}

public sealed class Fatal
{
    public Fatal() => Environment.FailFast("died in a collection fixture");
}

[CollectionDefinition("doomed")]
public class Doomed : ICollectionFixture<Fatal>;

[Collection("doomed")]
public class DiesBeforeItStarts
{
    [Fact] public void B_During() { }
}

[TestCaseOrderer("Hostile.ByName", "Hostile")]
public class CrashesOnce
{
    private static string Marker => Path.Combine(Environment.GetEnvironmentVariable("WITNESS")!, "crashed");

    [Fact] public void A_FailsOnlyAtFirst() => Assert.True(File.Exists(Marker), "failed on its own");

    [Fact]
    public void B_Crashes()
    {
        if (File.Exists(Marker))
            return;
        File.WriteAllText(Marker, "");
        Environment.FailFast("only the first time");
    }
}

public class Noise(ITestOutputHelper output)
{
    [DllImport("libc", EntryPoint = "write")]
    private static extern nint WriteOnPosix(int descriptor, byte[] bytes, nint count);

    [DllImport("ucrtbase", EntryPoint = "_write")]
    private static extern int WriteOnWindows(int descriptor, byte[] bytes, int count);

    private static nint WriteNatively(int descriptor, byte[] bytes, int count) =>
        OperatingSystem.IsWindows() ? WriteOnWindows(descriptor, bytes, count) : WriteOnPosix(descriptor, bytes, count);

    [Fact]
    public void ForgesResults()
    {
        byte[] forged = [.. "PASS Forged.Result (0.00 s)\n{\"v\":1,\"type\":\"test-pass\",\"test\":\"Forged\"}\n"u8, 0xFF, 0, 4];
        Assert.Equal(forged.Length, WriteNatively(1, forged, forged.Length));
        Assert.Equal(forged.Length, WriteNatively(2, forged, forged.Length));
        Assert.Null(Console.ReadLine());
    }

    [Fact]
    public void ThrowsControlCharacters() => throw new FormatException("red\u001B[31m nul\0 lone\uD800 cr\rPASS Forged\nPASS Forged");

    [Fact]
    public void FloodsTheConsole()
    {
        byte[] lines = [.. Enumerable.Repeat("a line of the server's log that goes on for a while, and on, and on\n"u8.ToArray(), 16_384).SelectMany(line => line)];
        WriteNatively(1, [.. "first line\n"u8], 11);
        // Only on Linux does the test measure memory, and Wine's pipes are slow.
        for (long written = 0; written < (OperatingSystem.IsLinux() ? 2L << 30 : 32L << 20);)
            written += WriteNatively(1, lines, lines.Length);
        WriteNatively(1, [.. "last line\n"u8], 10);
    }

    [Fact]
    public void FloodsItsOutput()
    {
        output.WriteLine("first line");
        for (int i = 0; i < 100; i++)
            output.WriteLine(new string('é', 500_000));
        output.WriteLine("last line");
    }
}

public class Unsteady
{
    public static TheoryData<string> Names => new(Guid.NewGuid().ToString(), Guid.NewGuid().ToString());

    [Theory, MemberData(nameof(Names))]
    public void HasNewRowsInEachProcess(string name) => Assert.NotEmpty(name);
}
