using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using Xunit.Abstractions;
using Xunit.Sdk;

namespace Atlas.XUnit.Internal;

internal sealed class ScenarioDiscoverer(IMessageSink sink) : FactDiscoverer(sink)
{
    protected override IXunitTestCase CreateTestCase(
        ITestFrameworkDiscoveryOptions options, ITestMethod method, IAttributeInfo attribute) =>
        new ScenarioCase(DiagnosticMessageSink, options, method, null);
}

internal sealed class ScenarioTheoryDiscoverer(IMessageSink sink) : TheoryDiscoverer(sink)
{
    protected override IEnumerable<IXunitTestCase> CreateTestCasesForDataRow(
        ITestFrameworkDiscoveryOptions options, ITestMethod method, IAttributeInfo attribute, object[] row) =>
        [new ScenarioCase(DiagnosticMessageSink, options, method, row)];

    protected override IEnumerable<IXunitTestCase> CreateTestCasesForTheory(
        ITestFrameworkDiscoveryOptions options, ITestMethod method, IAttributeInfo attribute) =>
        [new ScenarioTheoryCase(DiagnosticMessageSink, options, method)];
}

internal sealed class ScenarioCase : XunitTestCase
{
    [Obsolete("For xUnit's deserializer")]
    public ScenarioCase() { }

    public ScenarioCase(IMessageSink sink, ITestFrameworkDiscoveryOptions options, ITestMethod method, object[]? row)
        : base(sink, options.MethodDisplayOrDefault(), options.MethodDisplayOptionsOrDefault(), method, row) { }

    public override Task<RunSummary> RunAsync(
        IMessageSink sink, IMessageBus bus, object[] arguments, ExceptionAggregator errors, CancellationTokenSource stop) =>
        new ScenarioCaseRunner(this, DisplayName, SkipReason, arguments, TestMethodArguments, bus, errors, stop).RunAsync();
}

/// <summary>A theory whose rows xUnit cannot serialise: one entry at discovery, several tests at run time.</summary>
internal sealed class ScenarioTheoryCase : XunitTheoryTestCase
{
    [Obsolete("For xUnit's deserializer")]
    public ScenarioTheoryCase() { }

    public ScenarioTheoryCase(IMessageSink sink, ITestFrameworkDiscoveryOptions options, ITestMethod method)
        : base(sink, options.MethodDisplayOrDefault(), options.MethodDisplayOptionsOrDefault(), method) { }

    public override Task<RunSummary> RunAsync(
        IMessageSink sink, IMessageBus bus, object[] arguments, ExceptionAggregator errors, CancellationTokenSource stop) =>
        new ScenarioTheoryRunner(this, DisplayName, SkipReason, arguments, sink, bus, errors, stop).RunAsync();
}
