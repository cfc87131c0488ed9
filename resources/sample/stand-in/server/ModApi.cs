using System;
using System.IO;
using Vintagestory.API;
using Vintagestory.API.Common;

namespace Vintagestory.Server;

/// <summary>Runs one code mod. Like the game, it logs what the mod throws and carries on.</summary>
internal sealed class ModApi(CodeMod mod, ServerSettings settings, Content content, GameWorld world, ServerLog log) : IModApi
{
    public IWorld World => world;

    public void Start()
    {
        foreach (Type system in mod.Systems)
            Guarded(() => ((ModSystem)Activator.CreateInstance(system)!).Start(this));
    }

    public void Log(LogLevel level, string message) => log.Write($"[{mod.Id}] {message}", level.ToString());

    public string? ReadConfig(string fileName)
    {
        string path = Path.Combine(settings.DataPath, "ModConfig", fileName);
        return File.Exists(path) ? File.ReadAllText(path) : null;
    }

    public void RegisterBlock(string code) => content.AddBlock(mod.Id, new BlockType(code, 0, null, 0));

    public void RegisterCommand(string name, Func<string[], string> handler) => world.Commands[name] = handler;

    public void RegisterTickListener(Action listener, int everyTicks)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(everyTicks);
        world.Ticked += tick =>
        {
            if (tick % everyTicks == 0)
                Guarded(listener);
        };
    }

    private void Guarded(Action modCode)
    {
        try
        {
            modCode();
        }
        catch (Exception error)
        {
            Log(LogLevel.Error, $"Exception: {error.Message}{Environment.NewLine}{error.StackTrace}");
        }
    }
}
