using System;
using System.Globalization;
using System.IO;
using System.Text;

namespace Vintagestory.Server;

/// <summary>Writes each line to the log file and to the console.</summary>
internal sealed class ServerLog : IDisposable
{
    private readonly TextWriter file;

    public ServerLog(string path)
    {
        Directory.CreateDirectory(Path.GetDirectoryName(path)!);
        file = TextWriter.Synchronized(new StreamWriter(path) { AutoFlush = true });
    }

    public void Write(string message, string level = "Notification")
    {
        string time = DateTime.Now.ToString("d.M.yyyy HH:mm:ss", CultureInfo.InvariantCulture);
        file.WriteLine($"{time} [{level}] {message}");
        Console.WriteLine($"{time} [Server {level}] {message}");
    }

    /// <summary>Writes to descriptors 1 and 2, past any redirection of Console.Out and Console.Error.</summary>
    public static void WriteLikeNativeCode(string message)
    {
        using Stream output = Console.OpenStandardOutput(), error = Console.OpenStandardError();
        output.Write(Encoding.UTF8.GetBytes($"[native stdout] {message}\n"));
        error.Write(Encoding.UTF8.GetBytes($"[native stderr] {message}\n"));
    }

    public void Dispose() => file.Dispose();
}
