using Vintagestory.API;
#if FORK
using System.IO;
using Newtonsoft.Json.Linq;
#endif

namespace Vintagestory.Server;

/// <summary>Decides which entities a tick updates: the one place where the fork behaves differently.</summary>
internal sealed class Throttle
{
    private static readonly BlockPos SpawnPoint = new(0, 0, 0);
    private readonly int range;

#if FORK
    public Throttle(ServerSettings settings)
    {
        string config = Path.Combine(settings.DataPath, "ModConfig", "fork.json");
        bool off = File.Exists(config) && JObject.Parse(File.ReadAllText(config)).Value<bool?>("throttle") == false;
        range = off ? int.MaxValue : settings.FullRateDistance;
    }

    public bool Updates(Entity entity, long tick) => entity.Position.DistanceTo(SpawnPoint) <= range || tick % 10 == 0;
#else
    public Throttle(ServerSettings settings) => range = settings.SimulationDistance;

    public bool Updates(Entity entity, long tick) => entity.Position.DistanceTo(SpawnPoint) <= range;
#endif
}
