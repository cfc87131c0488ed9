using System.Diagnostics;
using Xunit;

namespace Chaos;

/// <summary>Each row picks its fate from CHAOS_SEED, and leaves a file in WITNESS only if it really passes.</summary>
public abstract class Erratic(int number)
{
    [Theory, InlineData(0), InlineData(1), InlineData(2)]
    public void Acts(int row)
    {
        var random = new Random(int.Parse(Environment.GetEnvironmentVariable("CHAOS_SEED")!) * 100 + number * 3 + row);
        File.WriteAllText(Path.Combine(Path.GetTempPath(), Guid.NewGuid().ToString()), "litter");
        if (random.Next(10) == 0)
            Process.Start("sh", ["-c", "setsid sleep 600 & sleep 600"]);
        switch (random.Next(60))
        {
            case 0: Environment.FailFast("chaos"); break;
            case 1: Environment.Exit(0); break;
            case 2: Thread.Sleep(Timeout.Infinite); break;
            case 3: Assert.Fail("chaos"); break;
        }
        Thread.Sleep(random.Next(20));
        File.WriteAllText(Path.Combine(Environment.GetEnvironmentVariable("WITNESS")!, $"{GetType()}.Acts(row: {row})"), "");
    }
}

public class A() : Erratic(0);
public class B() : Erratic(1);
public class C() : Erratic(2);
public class D() : Erratic(3);
public class E() : Erratic(4);
public class F() : Erratic(5);
public class G() : Erratic(6);
public class H() : Erratic(7);
[Collection("pair")] public class I() : Erratic(8);
[Collection("pair")] public class J() : Erratic(9);
