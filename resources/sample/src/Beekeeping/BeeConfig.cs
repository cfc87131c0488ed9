using System.Text.Json;

namespace Beekeeping;

/// <summary>The settings in ModConfig/beekeeping.json.</summary>
public sealed record BeeConfig(int SwarmAtHoney = 20)
{
    /// <summary>Gives the defaults for null, which stands for a missing file.</summary>
    public static BeeConfig Parse(string? json)
    {
        BeeConfig config = (json is null ? null : JsonSerializer.Deserialize<BeeConfig>(json)) ?? new();
        return config.SwarmAtHoney > 0 ? config : throw new FormatException("SwarmAtHoney must be at least 1.");
    }
}
