using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;
using Xunit.Abstractions;
using Xunit.Sdk;

namespace Atlas.XUnit.Internal;

internal sealed class ScenarioCaseRunner(
    IXunitTestCase testCase, string name, string skipReason, object[] classArguments, object[] row,
    IMessageBus bus, ExceptionAggregator errors, CancellationTokenSource stop)
    : XunitTestCaseRunner(testCase, name, skipReason, classArguments, row, bus, errors, stop)
{
    protected override XunitTestRunner CreateTestRunner(
        ITest test, IMessageBus bus, Type type, object[] classArguments, MethodInfo method, object[] row, string skipReason,
        IReadOnlyList<BeforeAfterTestAttribute> hooks, ExceptionAggregator errors, CancellationTokenSource stop) =>
        new ScenarioRunner(test, bus, type, classArguments, method, row, skipReason, hooks, new(errors), stop);
}

internal sealed class ScenarioTheoryRunner(
    IXunitTestCase testCase, string name, string skipReason, object[] classArguments, IMessageSink sink,
    IMessageBus bus, ExceptionAggregator errors, CancellationTokenSource stop)
    : XunitTheoryTestCaseRunner(testCase, name, skipReason, classArguments, sink, bus, errors, stop)
{
    protected override XunitTestRunner CreateTestRunner(
        ITest test, IMessageBus bus, Type type, object[] classArguments, MethodInfo method, object[] row, string skipReason,
        IReadOnlyList<BeforeAfterTestAttribute> hooks, ExceptionAggregator errors, CancellationTokenSource stop) =>
        new ScenarioRunner(test, bus, type, classArguments, method, row, skipReason, hooks, new(errors), stop);
}

/// <summary>Boots after the test is reported as started, and outside the time reported for it.</summary>
internal sealed class ScenarioRunner(
    ITest test, IMessageBus bus, Type type, object[] classArguments, MethodInfo method, object[] row, string skipReason,
    IReadOnlyList<BeforeAfterTestAttribute> hooks, ExceptionAggregator errors, CancellationTokenSource stop)
    : XunitTestRunner(test, bus, type, classArguments, method, row, skipReason, hooks, errors, stop)
{
    private static readonly SemaphoreSlim OneAtATime = new(1);

    protected override async Task<Tuple<decimal, string>> InvokeTestAsync(ExceptionAggregator aggregator)
    {
        (decimal seconds, string output) = await base.InvokeTestAsync(aggregator);
        bool explain = HarnessVersion.Is017 && aggregator.HasExceptions;
        return Tuple.Create(seconds, explain ? output + HostRegistry.DescribeLog(TestClass) : output);
    }

    protected override async Task<decimal> InvokeTestMethodAsync(ExceptionAggregator aggregator)
    {
        if (!OneAtATime.Wait(0))
        {
            throw new AtlasSetupException(
                "A process holds one server. Add [assembly: CollectionBehavior(DisableTestParallelization = true)].");
        }
        try
        {
            IScenarioOptions options = TestMethod.GetCustomAttributes().OfType<IScenarioOptions>().Single();
            await aggregator.RunAsync(() => HostRegistry.PrepareAsync(TestClass, options));
            decimal seconds = aggregator.HasExceptions ? 0 : await InvokeWatchedAsync(aggregator, options.TimeoutMs);
            if (aggregator.HasExceptions)
                HostRegistry.NoteFailure();
            return seconds;
        }
        finally
        {
            OneAtATime.Release();
        }
    }

    private async Task<decimal> InvokeWatchedAsync(ExceptionAggregator aggregator, int timeoutMs)
    {
        Task<decimal> scenario = Task.Run(() => base.InvokeTestMethodAsync(aggregator));
        if (await Task.WhenAny(scenario, Task.Delay(timeoutMs)) == scenario)
            return await scenario;
        aggregator.Add(new TimeoutException($"The harness's watchdog gave up on the scenario after {timeoutMs} ms."));
        return timeoutMs / 1000m;
    }
}
