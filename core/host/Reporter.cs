using System.Collections;
using Xunit.Abstractions;

namespace AtlasExplorer.Host;

/// <summary>Forwards xUnit's messages as they happen, so that a start is known before the test can kill us.</summary>
internal sealed class Reporter(Channel channel, Harness harness) : IMessageSink
{
    private readonly Lock pause = new();

    // By collection. Its last class answers for its fixtures, and so is released only when they are gone.
    private readonly Hashtable currentClasses = Hashtable.Synchronized([]);

    public Dictionary<object, string> Positions { get; } = new(ReferenceEqualityComparer.Instance);

    public ManualResetEventSlim Finished { get; } = new();

    public bool OnMessage(IMessageSinkMessage message)
    {
        // Only between tests: cancelled any later, xUnit would drop the result of one that ran.
        if (channel.Cancelled && message is ITestCollectionStarting or ITestClassStarting or ITestStarting)
        {
            if (message is ITestStarting refused)
            {
                // It may be one of a theory's rows, which the runner cannot otherwise know are left.
                channel.Send(About("refused", refused));
            }
            return false;
        }
        switch (message)
        {
            case ITestCollectionStarting collection:
                // Its fixtures are made before its first class starts, and belong to that class.
                Begin(collection.TestCollection, collection.TestCases.First().TestMethod.TestClass.Class.Name);
                break;
            case ITestClassStarting started:
                Begin(started.TestCollection, started.TestClass.Class.Name);
                break;
            case ITestCollectionFinished collection:
                channel.Send("class-released", CurrentClass(collection.TestCollection));
                break;
            case ITestStarting test:
                channel.Send(About("test-start", test));
                break;
            case ITestOutput output:
                channel.Send(About("output", output, output.Output));
                break;
            case ITestPassed passed:
                channel.Send(Result("pass", passed));
                break;
            case ITestSkipped skipped:
                channel.Send(Result("skip", skipped, skipped.Reason));
                break;
            case ITestFailed failed:
                Harness.KeepScratch();
                SendAndPause(Result("fail", failed, Exceptions(failed)));
                break;
            case IFailureInformation failure:
                Harness.KeepScratch();
                string? owner = message is ITestCollectionMessage within ? CurrentClass(within.TestCollection) : null;
                channel.Send(["error", owner, .. Exceptions(failure)]);
                break;
            case ITestClassFinished finished:
                SendAndPause(["class-end", finished.TestClass.Class.Name, ShutDownServer(finished.TestClass.Class.Name)]);
                break;
            case ITestAssemblyFinished:
                Finished.Set();
                break;
        }
        return true;
    }

    private static string?[] Exceptions(IFailureInformation failure)
    {
        var fields = new List<string?>();
        for (int i = 0; i < failure.ExceptionTypes.Length; i++)
        {
            fields.AddRange([failure.ExceptionTypes[i], failure.Messages[i], failure.StackTraces[i]]);
        }
        return [.. fields];
    }

    private string? CurrentClass(ITestCollection collection) => (string?)currentClasses[collection.UniqueID];

    private void Begin(ITestCollection collection, string className)
    {
        if (CurrentClass(collection) is string before)
        {
            if (before == className)
            {
                return;
            }
            channel.Send("class-released", before);
        }
        currentClasses[collection.UniqueID] = className;
        SendAndPause(["class-start", className]);
    }

    private string?[] About(string kind, ITestMessage test, params string?[] rest) =>
        [kind, test.TestClass.Class.Name, Positions.GetValueOrDefault(test.TestCase), test.Test.DisplayName, .. rest];

    private string?[] Result(string kind, ITestResultMessage result, params string?[] rest) =>
        About(kind, result, [Channel.Number((long)(result.ExecutionTime * TimeSpan.TicksPerSecond)), result.Output, .. rest]);

    // The runner reads or removes a server's files while the harness cannot be changing them.
    private void SendAndPause(string?[] fields)
    {
        lock (pause)
        {
            channel.Send(fields);
            channel.Receive();
        }
    }

    private string? ShutDownServer(string className)
    {
        try
        {
            return harness.ShutDownServer();
        }
        catch (Exception failure)
        {
            Harness.KeepScratch();
            channel.Send("error", className, failure.GetType().FullName, failure.Message, failure.StackTrace);
            return null;
        }
    }
}
