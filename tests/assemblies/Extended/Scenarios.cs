using Xunit.Sdk;

[assembly: TestFramework("Extended.Framework", "Extended")]

namespace Extended;

/// <summary>Each of this assembly's extensions of xUnit works, unless BROKEN names it.</summary>
internal static class Part
{
    public static bool IsBroken(string name) => Environment.GetEnvironmentVariable("BROKEN") == name;

    public static void Use(string name)
    {
        if (IsBroken(name))
            throw new InvalidOperationException($"the {name} is broken");
    }
}

public sealed class Framework : XunitTestFramework
{
    public Framework(IMessageSink diagnostics) : base(diagnostics) => Part.Use("framework");
}

public sealed class Discoverer : FactDiscoverer
{
    public Discoverer(IMessageSink diagnostics) : base(diagnostics) => Part.Use("discoverer");
}

[XunitTestCaseDiscoverer("Extended.Discoverer", "Extended")]
public sealed class SpecialAttribute : FactAttribute;

[XunitTestCaseDiscoverer("Xunit.Sdk.FactDiscoverer", "xunit.execution.{Platform}")]
public sealed class PlainAttribute : FactAttribute;

public sealed class Orderer : ITestCaseOrderer
{
    public IEnumerable<T> OrderTestCases<T>(IEnumerable<T> cases) where T : ITestCase
    {
        Part.Use("orderer");
        return cases;
    }
}

[TestCaseOrderer("Extended.Orderer", "Extended")]
public class Sound
{
    public static TheoryData<int> Rows()
    {
        if (Part.IsBroken("data"))
        {
            File.WriteAllText(Path.Combine(Environment.GetEnvironmentVariable("WITNESS")!, "hanging"), "");
            Thread.Sleep(Timeout.Infinite);
        }
        string install = Environment.GetEnvironmentVariable("VINTAGE_STORY") ?? "";
        return File.Exists(Path.Combine(install, "another-row")) ? [1, 2] : [1];
    }

    [Theory, MemberData(nameof(Rows))] public void Counts(int number) => Assert.InRange(number, 1, 2);

    [Special] public void IsSpecial() { }
}

[TestCaseOrderer("Extended.Misspelt", "Extended")]
public class Unordered
{
    [Fact] public void Passes() { }
}
