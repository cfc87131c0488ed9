using System.Runtime.CompilerServices;

namespace Hostile;

/// <summary>For Windows, which has no sleep program, and does not show a process's environment.</summary>
internal static class Sleeper
{
    private static FileStream? held;

    public static string SignOfLife(int process) => Path.Combine(Environment.GetEnvironmentVariable("WITNESS")!, $"alive-{process}");

    [ModuleInitializer]
    internal static void ShowLife()
    {
        if (OperatingSystem.IsWindows() && Environment.GetEnvironmentVariable("WITNESS") is not null)
            held ??= File.Open(SignOfLife(Environment.ProcessId), FileMode.Create, FileAccess.Write, FileShare.None);
    }

    private static void Main() => Thread.Sleep(TimeSpan.FromMinutes(10));
}
