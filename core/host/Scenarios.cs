using System.Globalization;
using System.Reflection;
using Xunit.Abstractions;

namespace AtlasExplorer.Host;

/// <summary>Discovers and runs through the xUnit that lies beside the test assembly.</summary>
internal sealed class Scenarios : IMessageSink, ISourceInformationProvider
{
    private readonly Channel channel;
    private readonly Assembly tests;
    private readonly Options options;
    private readonly Harness harness;
    private readonly ITestFramework framework;
    private readonly ITestFrameworkDiscoverer discoverer;
    private readonly Collections collections;
    private readonly List<ITestCase> cases = [];
    private readonly SemaphoreSlim typeDiscovered = new(0);
    private string currentType = "";

    public Scenarios(Channel channel, Assembly tests, string[] settings)
    {
        this.channel = channel;
        this.tests = tests;
        options = new Options(settings);
        harness = new Harness(channel, tests);
        TestProcess.Prepare(tests);
        Assembly xunit = Assembly.Load("xunit.execution.dotnet");
        var info = (IAssemblyInfo)Activator.CreateInstance(xunit.GetType("Xunit.Sdk.ReflectionAssemblyInfo", true)!, tests)!;
        framework = (ITestFramework)Activator.CreateInstance(xunit.GetType("Xunit.Sdk.TestFrameworkProxy", true)!, info, this, this)!;
        try
        {
            discoverer = framework.GetDiscoverer(info);
        }
        catch (Exception failure) when (Loader.IsLoadFailure(failure))
        {
            // xUnit gives up at the first type that doesn't load, without naming it.
            Inspector.DescribeClasses(channel, tests);
            throw;
        }
        collections = new Collections(xunit, info, options);
    }

    /// <summary>Reports the test cases of these classes, or of all when none is named.</summary>
    public void Discover(string[] classNames, bool withSources)
    {
        foreach (string className in classNames)
        {
            DiscoverType(className);
        }
        if (classNames.Length == 0)
        {
            // Type by type, because xUnit swallows a type's exception without naming the type.
            foreach (Type type in tests.GetExportedTypes())
            {
                DiscoverType(type.FullName!);
                if (type.IsSubclassOf(typeof(Attribute)))
                {
                    Inspector.CheckDiscoverer(channel, type);
                }
            }
        }
        foreach (ITestCase testCase in cases)
        {
            Report(testCase, withSources);
        }
        if (classNames.Length == 0 && collections.HasOrderer && collections.ClassOrder(cases, this) is List<string> order)
        {
            channel.Send(["class-order", .. order]);
        }
        bool isTestAssembly = cases.Count > 0 || Loader.ReferencesXunit(tests);
        channel.Send("discovered", isTestAssembly ? "tests" : "", harness.IsPresent ? "harness" : "");
    }

    /// <summary>Runs the cases at these positions of the discovery, in the order that xUnit gives them.</summary>
    public void Run(string[] positions)
    {
        var selected = new List<ITestCase>();
        var reporter = new Reporter(channel, harness);
        ITestFrameworkExecutor executor = framework.GetExecutor(tests.GetName());
        foreach (string position in positions)
        {
            selected.Add(WithOwnRow(cases[int.Parse(position, NumberFormatInfo.InvariantInfo)], executor));
            reporter.Positions[selected[^1]] = position;
        }
        TestProcess.RunOnPoolThread(() => executor.RunTests(selected, reporter, options));
        reporter.Finished.Wait();
        framework.Dispose();
    }

    public bool OnMessage(IMessageSinkMessage message)
    {
        switch (message)
        {
            case ITestCaseDiscoveryMessage found:
                cases.Add(found.TestCase);
                break;
            case IDiscoveryCompleteMessage:
                typeDiscovered.Release();
                break;
            case IDiagnosticMessage diagnostic:
                channel.Send("diagnostic", currentType, diagnostic.Message);
                break;
        }
        return true;
    }

    ISourceInformation? ISourceInformationProvider.GetSourceInformation(ITestCase testCase) => null;

    void IDisposable.Dispose()
    {
    }

    /// <summary>`dotnet test` runs a copy of each case, so that no test sees what another did to a row they share.</summary>
    private ITestCase WithOwnRow(ITestCase testCase, ITestFrameworkExecutor executor)
    {
        foreach (object? argument in testCase.TestMethodArguments ?? [])
        {
            if (argument is Array or IXunitSerializable)
            {
                try
                {
                    return executor.Deserialize(discoverer.Serialize(testCase));
                }
                catch (Exception)
                {
                    // A row that cannot be copied still runs.
                    break;
                }
            }
        }
        return testCase;
    }

    private void DiscoverType(string name)
    {
        currentType = name;
        discoverer.Find(name, includeSourceInformation: false, this, options);
        typeDiscovered.Wait();
        currentType = "";
    }

    private void Report(ITestCase testCase, bool withSources)
    {
        ITestClass testClass = testCase.TestMethod.TestClass;
        IMethodInfo method = testCase.TestMethod.Method;
        if (testCase.GetType().Name == "ExecutionErrorTestCase" && testClass.Class is IReflectionTypeInfo type)
        {
            // xUnit makes one of these of a method whose attributes don't load, and would only fail it later.
            Inspector.DescribeIfLoadable(channel, type.Type);
        }
        string[] source = withSources && method is IReflectionMethodInfo real ? Metadata.SourceOf(real.MethodInfo) : ["", ""];
        var fields = new List<string>
        {
            "case", testClass.Class.Name, method.Name, testCase.DisplayName, testClass.TestCollection.DisplayName,
            Collections.RunsAlone(testClass.TestCollection) ? "alone" : "", source[0], source[1],
        };
        foreach (KeyValuePair<string, List<string>> trait in testCase.Traits ?? [])
        {
            foreach (string value in trait.Value)
            {
                fields.Add(trait.Key);
                fields.Add(value);
            }
        }
        channel.Send(fields.ToArray());
    }
}
