using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace Atlas;

/// <summary>The first line of a server log's entry. The source is a mod's id, or "unknown".</summary>
public sealed record LogEntry(string Level, string Source, string Message)
{
    private const string Pattern = @"^[\d.]+ [\d:]+ \[(?<level>Warning|Error|Fatal)\] (\[(?<mod>\w+)\] )?(?<message>[^\r\n]*)";

    /// <summary>The warnings and worse in a log, which the server may still be writing.</summary>
    public static LogEntry[] Trouble(string log)
    {
        using var reader = new StreamReader(new FileStream(log, FileMode.Open, FileAccess.Read, FileShare.ReadWrite));
        return [.. Regex.Matches(reader.ReadToEnd(), Pattern, RegexOptions.Multiline).Select(entry => new LogEntry(
            entry.Groups["level"].Value,
            entry.Groups["mod"].Success ? entry.Groups["mod"].Value : "unknown",
            entry.Groups["message"].Value))];
    }

    /// <summary>A log's path and its first five errors, for a failure's output. Empty if no server wrote it.</summary>
    public static string DescribeErrors(string log) => File.Exists(log)
        ? $"[Atlas] server log: {log}\n" + string.Concat(Trouble(log).Where(e => e.Level != "Warning").Take(5).Select(e => $"  {e}\n"))
        : "";

    public override string ToString() => $"{Level} [{Source}] {Message}";
}
