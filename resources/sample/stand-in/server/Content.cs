using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;
using System.Linq;
using System.Reflection;
using Newtonsoft.Json;

namespace Vintagestory.Server;

internal sealed record BlockType(string Code, int Light, string? GrowsInto, int GrowthTicks);

/// <summary>The loaded mods, and the block types in their blocks.json.</summary>
internal sealed class Content
{
    private sealed record ModInfo(string ModId, string Version);

    public List<string> Mods { get; } = [];
    public Dictionary<string, BlockType> Blocks { get; } = [];

    public Content(ServerLog log, params string[] modFolders)
    {
        foreach (string path in modFolders.SelectMany(f => Directory.GetFileSystemEntries(f).Order(StringComparer.Ordinal)))
        {
            if (path.EndsWith(".dll", StringComparison.OrdinalIgnoreCase))
            {
                Mods.Add(AssemblyName.GetAssemblyName(path).Name!);
                log.Write($"Found code mod {Mods[^1]}; the stand-in runs no mod code");
            }
            else if (Read<ModInfo>(path, "modinfo.json") is { } info)
            {
                Mods.Add(info.ModId);
                log.Write($"Loaded mod {info.ModId} {info.Version}");
                foreach (BlockType block in Read<BlockType[]>(path, "blocks.json") ?? [])
                {
                    Blocks[$"{info.ModId}:{block.Code}"] = block;
                    log.Write($"Registered block {info.ModId}:{block.Code}", "Debug");
                }
            }
            else
            {
                log.Write($"{Path.GetFileName(path)} has no modinfo.json and is ignored", "Error");
            }
        }
    }

    private static T? Read<T>(string mod, string name) where T : class
    {
        using ZipArchive? zip = File.Exists(mod) ? ZipFile.OpenRead(mod) : null;
        string loose = Path.Combine(mod, name);
        Stream? stream = File.Exists(loose) ? File.OpenRead(loose) : zip?.GetEntry(name)?.Open();
        if (stream is null)
            return null;
        using var reader = new StreamReader(stream);
        return JsonConvert.DeserializeObject<T>(reader.ReadToEnd());
    }
}
