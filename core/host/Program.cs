using System.Diagnostics;

namespace AtlasExplorer.Host;

/// <summary>Does what the runner's commands say. The protocol is in docs/architecture.md.</summary>
internal static class Program
{
    private static void Main(string[] args)
    {
        if (args[0] == "rehearse")
        {
            Loader.ResolveFrom(args[1], "");
            Rehearsal.Record(args[2]);
            return;
        }
        (string purpose, string assemblyPath, string install) = (args[0], args[1], args[2]);
        Loader.ResolveFrom(Path.GetDirectoryName(assemblyPath)!, install);
        Rehearsal.Play(purpose);
        Serve(new Channel(args[3], args[4]), assemblyPath, install);
    }

    private static void Serve(Channel channel, string assemblyPath, string install)
    {
        Scenarios? scenarios = null;
        try
        {
            while (channel.Receive() is [string command, .. string[] operands])
            {
                switch (command)
                {
                    case "debug":
                        WaitForDebugger(channel, operands[0]);
                        break;
                    case "load":
                        scenarios = new Scenarios(channel, Loader.Load(assemblyPath), operands);
                        break;
                    case "discover":
                        scenarios!.Discover(operands[1..], withSources: operands[0] == "sources");
                        break;
                    case "run":
                        scenarios!.Run(operands);
                        channel.Send("done");
                        channel.Exit();
                        break;
                    case "ask":
                        Questions.Answer(channel, operands);
                        break;
                    case "inspect":
                        Inspector.Describe(channel, Loader.LoadAsStaged(assemblyPath, install));
                        break;
                }
            }
        }
        catch (Exception failure)
        {
            Exception cause = failure.GetBaseException();
            channel.Send("fatal", cause.GetType().FullName!, cause.Message);
        }
        channel.Exit();
    }

    // A debugger finds a process through the temp folder it started with, so the scratch comes only now.
    private static void WaitForDebugger(Channel channel, string scratch)
    {
        foreach (string variable in new[] { "TMPDIR", "TMP", "TEMP" })
        {
            Environment.SetEnvironmentVariable(variable, scratch);
        }
        channel.Send("waiting", Channel.Number(Environment.ProcessId));
        while (!Debugger.IsAttached && !channel.Cancelled)
        {
            Thread.Sleep(50);
        }
    }
}
