namespace Vintagestory.API.Config;

public static class GameVersion
{
    /// <summary>The same for the fork, which is built from the same release.</summary>
    public const string ShortGameVersion = "1.22.3";
}
