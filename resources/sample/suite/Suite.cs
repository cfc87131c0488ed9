global using Atlas.XUnit;
global using Vintagestory.API;
global using Xunit;
global using Xunit.Abstractions;
using Xunit.Sdk;

[assembly: CollectionBehavior(DisableTestParallelization = true)]
[assembly: AtlasMods("../../mods/lanterns")]

namespace Sample.Scenarios;

/// <summary>For classes whose scenarios build on each other.</summary>
public sealed class ByName : ITestCaseOrderer
{
    public IEnumerable<T> OrderTestCases<T>(IEnumerable<T> testCases) where T : ITestCase =>
        testCases.OrderBy(test => test.DisplayName, StringComparer.Ordinal);
}
