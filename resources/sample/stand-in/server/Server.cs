using System;
using System.Collections.Generic;
using System.IO;
using System.Threading.Tasks;
using Newtonsoft.Json;
using Vintagestory.API;

namespace Vintagestory.Server;

/// <summary>A stand-in for the game server. Where the real one works, this one waits.</summary>
public sealed class Server
{
#if FORK
    internal const string Flavor = "fork";
#else
    internal const string Flavor = "vanilla";
#endif
    private static readonly string[] BootPhases = ["Initialization", "Configuration", "LoadAssets", "LoadGame"];
    private static readonly TimeSpan PhaseTime = TimeSpan.FromMilliseconds(
        int.TryParse(Environment.GetEnvironmentVariable("SAMPLE_BOOT_MS"), out int boot) ? boot : 360) / BootPhases.Length;

    private readonly string savePath;
    private readonly ServerLog log;
    private readonly GameWorld world;

    private Server(ServerSettings settings, ServerLog log)
    {
        this.log = log;
        savePath = settings.SavePath;
        // Like the game, it finds its own mods through the base directory.
        var content = new Content(log, Path.Combine(settings.DataPath, "Cache", "unpack"),
            Path.Combine(AppContext.BaseDirectory, "Mods"), settings.ModsPath);
        SavedWorld? saved = File.Exists(savePath)
            ? JsonConvert.DeserializeObject<SavedWorld>(File.ReadAllText(savePath))
            : null;
        log.Write(saved is null
            ? $"Creating a {settings.WorldType} world for {settings.PlayStyle}, seed {settings.Seed}"
            : $"Loading a world with {saved.Blocks.Count} block(s)");
        world = new GameWorld(saved ?? new SavedWorld(settings.Seed, 0, [], []), content, new Throttle(settings), log);
        CodeMods = content.CodeMods;
        foreach (CodeMod mod in CodeMods)
            new ModApi(mod, settings, content, world, log).Start();
    }

    public IWorld World => world;
    public IReadOnlyList<CodeMod> CodeMods { get; }

    public static async Task<Server> BootAsync(ServerSettings settings)
    {
        var log = new ServerLog(Path.Combine(settings.DataPath, "Logs", "server-main.log"));
        try
        {
            log.Write($"Stand-in server ({Flavor}) starting in {Environment.CurrentDirectory}");
            ServerLog.WriteLikeNativeCode("stand-in native library loaded");
            foreach (string phase in BootPhases)
            {
                log.Write($"Entering runphase {phase}");
                await Task.Delay(PhaseTime);
            }
            var server = new Server(settings, log);
            log.Write("Entering runphase RunGame");
            log.Write("Singleplayer Server now running!", "Event");
            return server;
        }
        catch (Exception error)
        {
            log.Write(error.ToString(), "Fatal");
            log.Dispose();
            throw;
        }
    }

    /// <summary>Winds down for the given time, then writes the save.</summary>
    public async Task StopAsync(TimeSpan windDown)
    {
        log.Write("Entering runphase Shutdown");
        await Task.Delay(windDown);
        Directory.CreateDirectory(Path.GetDirectoryName(savePath)!);
        string json = JsonConvert.SerializeObject(world.Save(), Formatting.Indented);
        File.WriteAllText(savePath, json.ReplaceLineEndings("\n") + "\n");
        log.Write("World saved, server stopped");
        log.Dispose();
    }
}
