using Vintagestory.API.Common;

[assembly: ModInfo("beekeeping")]

namespace Beekeeping;

/// <summary>Hives make honey from the flowers around them, swarm when full, and give wax for candles.</summary>
public sealed class BeekeepingSystem : ModSystem
{
    public override void Start(IModApi api)
    {
        var apiary = new Apiary(api, BeeConfig.Parse(api.ReadConfig("beekeeping.json")));
        api.RegisterBlock("hive");
        api.RegisterBlock("flower");
        api.RegisterTickListener(apiary.Work, everyTicks: 5);
        api.RegisterCommand("hive", new HiveCommands(api.World, apiary).Run);
    }
}
