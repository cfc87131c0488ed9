using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using Vintagestory.API.Config;

namespace Atlas;

public sealed record AllowedDiagnostic(string Pattern, string? Level, string? Source, bool Required, int Count);

/// <summary>What a class's attributes can demand of a boot. Each throws AtlasSetupException.</summary>
internal static class BootChecks
{
    public static void RequireCompiledVersion(Assembly scenarios)
    {
        // Named directly, the constant would be the one that this harness was compiled against.
        object? running = typeof(GameVersion).GetField(nameof(GameVersion.ShortGameVersion))!.GetRawConstantValue();
        string? compiled = scenarios.GetCustomAttributes<AssemblyMetadataAttribute>()
            .FirstOrDefault(stamp => stamp.Key == "Atlas.CompiledGameVersion")?.Value;
        if (!Equals(compiled, running))
            throw new AtlasSetupException($"The scenarios require game version {compiled ?? "(not stamped)"}, and this is {running}.");
    }

    public static void RequireAllowedDiagnostics(LogEntry[] trouble, IEnumerable<AllowedDiagnostic> rules)
    {
        var unexpected = trouble.ToList();
        foreach (AllowedDiagnostic rule in rules)
        {
            Predicate<LogEntry> allows = Matcher(rule);
            int matches = Array.FindAll(trouble, allows).Length;
            if (rule.Count > 0 ? matches != rule.Count : rule.Required && matches == 0)
                throw new AtlasSetupException($"The strict boot logged '{rule.Pattern}' {matches} time(s), which its rule forbids.");
            unexpected.RemoveAll(allows);
        }
        if (unexpected.Count > 0)
            throw new AtlasSetupException($"The strict boot logged: {string.Join("; ", unexpected)}");
    }

    private static Predicate<LogEntry> Matcher(AllowedDiagnostic rule)
    {
        if (rule.Count < 0)
            throw new AtlasSetupException($"An allowed diagnostic has the Count {rule.Count}.");
        if (rule.Level?.ToUpperInvariant() is not (null or "WARNING" or "ERROR" or "FATAL"))
            throw new AtlasSetupException($"An allowed diagnostic has the Level '{rule.Level}'.");
        try
        {
            var pattern = new Regex(rule.Pattern);
            return entry => entry.Level.Equals(rule.Level ?? entry.Level, StringComparison.OrdinalIgnoreCase)
                && entry.Source == (rule.Source ?? entry.Source) && pattern.IsMatch(entry.Message);
        }
        catch (ArgumentException error)
        {
            throw new AtlasSetupException($"An allowed diagnostic has a wrong pattern: {error.Message}");
        }
    }
}
