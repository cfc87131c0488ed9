using Vintagestory.API.Common;

[assembly: ModInfo("clumsy")]

namespace GameMod;

/// <summary>Warns once at each boot, and throws in every tick.</summary>
public sealed class Clumsy : ModSystem
{
    public override void Start(IModApi api)
    {
        api.Log(LogLevel.Warning, "Started without settings");
        api.RegisterTickListener(Stumble);
    }

    private static void Stumble() => throw new InvalidOperationException("Tripped over a root.");
}
