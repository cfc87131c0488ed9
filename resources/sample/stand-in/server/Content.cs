using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;
using System.Linq;
using System.Reflection;
using System.Runtime.Loader;
using Newtonsoft.Json;
using Vintagestory.API.Common;

namespace Vintagestory.Server;

internal sealed record BlockType(string Code, int Light, string? GrowsInto, int GrowthTicks);

/// <summary>An assembly with mod systems: the file that the mod brought, and what .NET bound for it.</summary>
public sealed record CodeMod(string Id, string File, Assembly Bound, IReadOnlyList<Type> Systems);

/// <summary>The loaded mods, their code, and the block types in their blocks.json.</summary>
internal sealed class Content
{
    private sealed record ModInfo(string ModId, string Version);

    private readonly ServerLog log;

    public List<string> Mods { get; } = [];
    public List<CodeMod> CodeMods { get; } = [];
    public Dictionary<string, BlockType> Blocks { get; } = [];

    public Content(ServerLog log, string unpackFolder, params string[] modFolders)
    {
        this.log = log;
        foreach (string path in modFolders.SelectMany(f => Directory.GetFileSystemEntries(f).Order(StringComparer.Ordinal)))
        {
            if (Directory.Exists(path))
            {
                LoadFolder(path);
            }
            else if (path.EndsWith(".dll", StringComparison.OrdinalIgnoreCase))
            {
                Assembly assembly = Bind(path);
                Mods.Add(assembly.GetCustomAttribute<ModInfoAttribute>()?.ModId ?? assembly.GetName().Name!);
                AddCode(Mods[^1], path, assembly);
            }
            else
            {
                string unpacked = Path.Combine(unpackFolder, Path.GetFileName(path));
                ZipFile.ExtractToDirectory(path, unpacked);
                LoadFolder(unpacked);
            }
        }
    }

    public void AddBlock(string modId, BlockType block)
    {
        Blocks[$"{modId}:{block.Code}"] = block;
        log.Write($"Registered block {modId}:{block.Code}", "Debug");
    }

    private void LoadFolder(string folder)
    {
        if (Read<ModInfo>(folder, "modinfo.json") is not { } info)
        {
            log.Write($"{Path.GetFileName(folder)} has no modinfo.json and is ignored", "Error");
            return;
        }
        Mods.Add(info.ModId);
        log.Write($"Loaded mod {info.ModId} {info.Version}");
        foreach (BlockType block in Read<BlockType[]>(folder, "blocks.json") ?? Read<BlockType[]>(folder, "assets/blocks.json") ?? [])
            AddBlock(info.ModId, block);
        // All are bound before any type is loaded, since one may need another.
        (string, Assembly)[] code = [.. Directory.GetFiles(folder, "*.dll").Order(StringComparer.Ordinal).Select(dll => (dll, Bind(dll)))];
        foreach ((string dll, Assembly assembly) in code)
            AddCode(info.ModId, dll, assembly);
    }

    private void AddCode(string modId, string dll, Assembly assembly)
    {
        Type[] systems = [.. assembly.GetExportedTypes().Where(type => !type.IsAbstract && type.IsSubclassOf(typeof(ModSystem)))];
        if (systems.Length == 0)
            return;
        CodeMods.Add(new CodeMod(modId, dll, assembly, systems));
        log.Write($"Loaded the code of {modId} from {assembly.Location}");
    }

    /// <summary>A process has one assembly of each name, so an earlier boot's or a copy beside the tests comes first.</summary>
    private static Assembly Bind(string dll)
    {
        var name = new AssemblyName { Name = AssemblyName.GetAssemblyName(dll).Name };
        try
        {
            return AssemblyLoadContext.Default.Assemblies.FirstOrDefault(loaded => loaded.GetName().Name == name.Name)
                ?? AssemblyLoadContext.Default.LoadFromAssemblyName(name);
        }
        catch (FileNotFoundException)
        {
            return AssemblyLoadContext.Default.LoadFromAssemblyPath(dll);
        }
    }

    private static T? Read<T>(string folder, string name) where T : class
    {
        string path = Path.Combine(folder, name);
        return File.Exists(path) ? JsonConvert.DeserializeObject<T>(File.ReadAllText(path)) : null;
    }
}
