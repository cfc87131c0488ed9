using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using Vintagestory.API;
using Vintagestory.Server;

namespace Atlas;

/// <summary>What a class asks of its server. All source paths are absolute.</summary>
public sealed record WorldRecipe(
    IReadOnlyList<string> Mods,
    IReadOnlyList<(string Source, string Target)> DataFiles,
    string? SaveFile,
    int Seed,
    string WorldType,
    string PlayStyle);

/// <summary>One boot of the server, in a scratch folder of its own.</summary>
public sealed class ServerHost
{
    private Server? server;

    public string Scratch { get; } = Path.Combine(Path.GetTempPath(), "atlas", Guid.NewGuid().ToString("N"));
    public string SavePath => Path.Combine(Scratch, "Saves", "atlas.vcdbs");
    public IWorld World => server!.World;

    public async Task BootAsync(WorldRecipe recipe)
    {
        string install = Path.GetFullPath(Engine.Install), mods = Path.Combine(Scratch, "TestMods");
        string[] missing = [.. recipe.Mods.Concat(recipe.DataFiles.Select(d => d.Source)).Append(recipe.SaveFile)
            .OfType<string>().Where(path => !Path.Exists(path))];
        if (missing.Length > 0)
            throw new AtlasSetupException($"These paths do not exist: {string.Join(", ", missing)}");

        Directory.CreateDirectory(mods);
        foreach (string mod in recipe.Mods)
        {
            if (File.Exists(mod) && Path.GetExtension(mod).ToLowerInvariant() is not (".zip" or ".dll"))
                throw new AtlasSetupException($"{mod} is neither a folder, a .zip nor a .dll.");
            Copy(mod, Path.Combine(mods, Path.GetFileName(mod)));
        }
        foreach ((string source, string target) in recipe.DataFiles)
            Copy(source, Path.Combine(Scratch, target, File.Exists(source) ? Path.GetFileName(source) : ""));
        if (recipe.SaveFile is not null)
            Copy(recipe.SaveFile, SavePath);

        Environment.CurrentDirectory = install;
        AppContext.SetData("APP_CONTEXT_BASE_DIRECTORY", install + Path.DirectorySeparatorChar);
        server = await Server.BootAsync(new ServerSettings
        {
            DataPath = Scratch,
            ModsPath = mods,
            SavePath = SavePath,
            Seed = recipe.Seed,
            WorldType = recipe.WorldType,
            PlayStyle = recipe.PlayStyle,
        });
    }

    public Task StopAsync(TimeSpan windDown) => server!.StopAsync(windDown);

    private static void Copy(string from, string to)
    {
        Directory.CreateDirectory(Path.GetDirectoryName(to)!);
        if (File.Exists(from))
        {
            File.WriteAllBytes(to, File.ReadAllBytes(from));
            return;
        }
        Directory.CreateDirectory(to);
        foreach (string entry in Directory.GetFileSystemEntries(from))
            Copy(entry, Path.Combine(to, Path.GetFileName(entry)));
    }
}
