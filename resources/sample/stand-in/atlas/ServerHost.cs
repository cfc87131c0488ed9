using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json;
using System.Threading.Tasks;
using Vintagestory.API;
using Vintagestory.Server;

namespace Atlas;

/// <summary>What a class asks of its server. All source paths are absolute.</summary>
public sealed record WorldRecipe(
    Type Class,
    IReadOnlyList<string> Mods,
    IReadOnlyList<(string Source, string Target)> DataFiles,
    string? SaveFile,
    int Seed,
    string WorldType,
    string PlayStyle)
{
    /// <summary>The scenarios boot only on the game version that they were compiled against.</summary>
    public bool RequiresCompiledVersion { get; init; }

    /// <summary>What a strict boot may log; null for a boot that is not strict.</summary>
    public IReadOnlyList<AllowedDiagnostic>? AllowedDiagnostics { get; init; }
}

/// <summary>One boot of the server, in a scratch folder of its own.</summary>
public sealed class ServerHost
{
    private Server? server;

    public string Scratch { get; } = Path.Combine(Path.GetTempPath(), "atlas", Guid.NewGuid().ToString("N"));
    public string SavePath => Path.Combine(Scratch, "Saves", "atlas.vcdbs");
    public string LogPath => Path.Combine(Scratch, "Logs", "server-main.log");
    public IWorld World => server!.World;

    private string ModsPath => Path.Combine(Scratch, "TestMods");

    public async Task BootAsync(WorldRecipe recipe)
    {
        string install = Path.GetFullPath(Engine.Install);
        if (recipe.RequiresCompiledVersion)
            BootChecks.RequireCompiledVersion(recipe.Class.Assembly);
        FillScratch(recipe);

        Environment.CurrentDirectory = install;
        AppContext.SetData("APP_CONTEXT_BASE_DIRECTORY", install + Path.DirectorySeparatorChar);
        server = await Server.BootAsync(new ServerSettings
        {
            DataPath = Scratch,
            ModsPath = ModsPath,
            SavePath = SavePath,
            Seed = recipe.Seed,
            WorldType = recipe.WorldType,
            PlayStyle = recipe.PlayStyle,
        });
        try
        {
#if !ATLAS_0_11
            Internal.Staging.StagedModVerifier.RequireStagedBuilds(server.CodeMods);
#endif
            if (recipe.AllowedDiagnostics is { } allowed)
                BootChecks.RequireAllowedDiagnostics(LogEntry.Trouble(LogPath), allowed);
        }
        catch (AtlasSetupException)
        {
            await StopAsync(TimeSpan.Zero);
            throw;
        }
    }

    public Task StopAsync(TimeSpan windDown) => server!.StopAsync(windDown);

    private void FillScratch(WorldRecipe recipe)
    {
        string[] missing = [.. recipe.Mods.Concat(recipe.DataFiles.Select(d => d.Source)).Append(recipe.SaveFile)
            .OfType<string>().Where(path => !Path.Exists(path))];
        if (missing.Length > 0)
            throw new AtlasSetupException($"These paths do not exist: {string.Join(", ", missing)}");

        Directory.CreateDirectory(ModsPath);
        if (HarnessVersion.Is017)
        {
            File.WriteAllText(Path.Combine(Scratch, "atlas-run.json"),
                $$"""{ "processId": {{Environment.ProcessId}}, "class": "{{JsonEncodedText.Encode(recipe.Class.FullName!)}}" }""");
        }
        foreach (string mod in recipe.Mods)
        {
            if (File.Exists(mod) && Path.GetExtension(mod).ToLowerInvariant() is not (".zip" or ".dll"))
                throw new AtlasSetupException($"{mod} is neither a folder, a .zip nor a .dll.");
            Copy(mod, Path.Combine(ModsPath, Path.GetFileName(mod)), File.ReadAllBytes);
        }
#if ATLAS_0_11
        Func<string, byte[]> readData = File.ReadAllBytes;
#else
        Func<string, byte[]> readData = new Internal.Staging.DataFilePorts().Read;
#endif
        foreach ((string source, string target) in recipe.DataFiles)
        {
            if (Path.IsPathRooted(target) || Path.GetRelativePath(Scratch, Path.Combine(Scratch, target)).Split('/', '\\')[0] == "..")
                throw new AtlasSetupException($"The TargetPath '{target}' is outside the data folder.");
            Copy(source, Path.Combine(Scratch, target, File.Exists(source) ? Path.GetFileName(source) : ""), readData);
        }
        if (recipe.SaveFile is not null)
            Copy(recipe.SaveFile, SavePath, File.ReadAllBytes);
    }

    private static void Copy(string from, string to, Func<string, byte[]> read)
    {
        Directory.CreateDirectory(Path.GetDirectoryName(to)!);
        if (File.Exists(from))
        {
            File.WriteAllBytes(to, read(from));
            return;
        }
        Directory.CreateDirectory(to);
        foreach (string entry in Directory.GetFileSystemEntries(from))
            Copy(entry, Path.Combine(to, Path.GetFileName(entry)), read);
    }
}
