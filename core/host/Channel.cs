using System.Globalization;
using System.Text;
using Microsoft.Win32.SafeHandles;

namespace AtlasExplorer.Host;

/// <summary>Two pipes to the runner, apart from stdout and stderr so that nothing printed can forge a result.</summary>
internal sealed class Channel
{
    private readonly BinaryReader? reader;
    private readonly BinaryWriter writer;
    private readonly Queue<string[]> commands = new();
    private volatile bool cancelled;
    private volatile bool exitIsOurs;

    /// <summary>A channel to nobody, which never waits for a command.</summary>
    public Channel() => writer = new BinaryWriter(Stream.Null);

    public Channel(string inputHandle, string outputHandle)
    {
        reader = new BinaryReader(Open(inputHandle, FileAccess.Read));
        writer = new BinaryWriter(Open(outputHandle, FileAccess.Write), new UTF8Encoding(false));
        // Other threads go on during Environment.Exit, and could finish the run as if nothing had happened.
        AppDomain.CurrentDomain.ProcessExit += (_, _) =>
        {
            if (!exitIsOurs)
            {
                Send("exiting");
            }
        };
        new Thread(ReadCommands) { IsBackground = true, Name = "Atlas Explorer commands" }.Start();
    }

    /// <summary>The runner wants no further scenario started.</summary>
    public bool Cancelled => cancelled;

    public static string Number(long value) => value.ToString(NumberFormatInfo.InvariantInfo);

    public void Send(params string?[] fields)
    {
        lock (writer)
        {
            writer.Write7BitEncodedInt(fields.Length);
            foreach (string? field in fields)
            {
                writer.Write(field ?? "");
            }
            writer.Flush();
        }
    }

    public string[] Receive()
    {
        lock (commands)
        {
            while (commands.Count == 0 && reader is not null)
            {
                Monitor.Wait(commands);
            }
            return commands.TryDequeue(out string[]? command) ? command : [];
        }
    }

    /// <summary>Ends the process in order, whatever foreground threads a scenario left.</summary>
    public void Exit()
    {
        exitIsOurs = true;
        Environment.Exit(Environment.ExitCode);
    }

    private static FileStream Open(string handle, FileAccess access) =>
        new(new SafeFileHandle(nint.Parse(handle, NumberFormatInfo.InvariantInfo), ownsHandle: false), access);

    private void ReadCommands()
    {
        try
        {
            while (ReadCommand() is [not "exit", ..] command)
            {
                if (command[0] == "cancel")
                {
                    cancelled = true;
                    continue;
                }
                lock (commands)
                {
                    commands.Enqueue(command);
                    Monitor.Pulse(commands);
                }
            }
        }
        catch (IOException)
        {
            // The runner is gone.
        }
        Exit();
    }

    private string[] ReadCommand()
    {
        var fields = new string[reader!.Read7BitEncodedInt()];
        for (int i = 0; i < fields.Length; i++)
        {
            fields[i] = reader.ReadString();
        }
        return fields;
    }
}
