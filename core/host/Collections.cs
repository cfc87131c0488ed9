using System.Reflection;
using Xunit.Abstractions;

namespace AtlasExplorer.Host;

/// <summary>How xUnit would schedule the assembly's collections if it ran them all in one process.</summary>
internal sealed class Collections
{
    private readonly Assembly xunit;
    private readonly IAttributeInfo? orderer;
    private readonly bool parallelizationDisabled;

    public Collections(Assembly xunit, IAssemblyInfo tests, Options options)
    {
        this.xunit = xunit;
        foreach (IAttributeInfo behavior in tests.GetCustomAttributes("Xunit.CollectionBehaviorAttribute, xunit.core"))
        {
            parallelizationDisabled = behavior.GetNamedArgument<bool>("DisableTestParallelization");
        }
        // xunit.runner.json overrides the attribute.
        parallelizationDisabled = options.Flag("configured.DisableParallelization") ?? parallelizationDisabled;
        foreach (IAttributeInfo attribute in tests.GetCustomAttributes("Xunit.TestCollectionOrdererAttribute, xunit.core"))
        {
            orderer = attribute;
        }
    }

    public bool HasOrderer => orderer is not null;

    public static bool RunsAlone(ITestCollection collection) =>
        collection.CollectionDefinition is IReflectionTypeInfo definition && Inspector.DisablesParallelization(definition.Type);

    /// <summary>The classes in the order that the assembly's orderer gives, or null if that orderer is broken.</summary>
    public List<string>? ClassOrder(List<ITestCase> cases, IMessageSink diagnostics)
    {
        ILookup<Guid, ITestClass> classes = cases
            .Select(testCase => testCase.TestMethod.TestClass)
            .DistinctBy(testClass => testClass.Class.Name)
            .ToLookup(testClass => testClass.TestCollection.UniqueID);
        try
        {
            IEnumerable<ITestCollection> ordered = Order([.. classes.Select(group => group.First().TestCollection)], diagnostics);
            // Unless nothing runs in parallel, xUnit keeps the collections that run alone until the others have ended.
            return [.. ordered
                .OrderBy(collection => !parallelizationDisabled && RunsAlone(collection))
                .SelectMany(collection => classes[collection.UniqueID])
                .Select(testClass => testClass.Class.Name)];
        }
        catch (Exception)
        {
            // xUnit meets the same failure in the run, and reports it there.
            return null;
        }
    }

    private IEnumerable<ITestCollection> Order(List<ITestCollection> collections, IMessageSink diagnostics)
    {
        MethodInfo create = xunit.GetType("Xunit.Sdk.ExtensibilityPointFactory", true)!
            .GetMethod("GetTestCollectionOrderer", [typeof(IMessageSink), typeof(IAttributeInfo)])!;
        object? instance = create.Invoke(null, [diagnostics, orderer]);
        return (IEnumerable<ITestCollection>)create.ReturnType.GetMethod("OrderTestCollections")!.Invoke(instance, [collections])!;
    }
}
