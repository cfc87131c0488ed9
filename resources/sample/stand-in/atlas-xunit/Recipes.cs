using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;

namespace Atlas.XUnit.Internal;

internal static class Recipes
{
    /// <summary>Reads a class's attributes, those of its assembly, and the mod manifest.</summary>
    public static WorldRecipe Of(Type type)
    {
        string folder = Path.GetDirectoryName(type.Assembly.Location)!;
        string Absolute(string path) => Path.TrimEndingDirectorySeparator(Path.GetFullPath(path, folder));

        AtlasWorldAttribute world = type.GetCustomAttribute<AtlasWorldAttribute>() ?? new();
        var mods = new List<string>();
        if (!world.ExcludeAssemblyMods)
            mods.AddRange(type.Assembly.GetCustomAttribute<AtlasModsAttribute>()?.Paths ?? []);
        mods.AddRange(world.Mods);
        string manifest = Path.Combine(folder, "atlas-mods.generated.txt");
        if (File.Exists(manifest))
            mods.AddRange(File.ReadLines(manifest).Select(line => line.Trim()).Where(line => line.Length > 0));

        IEnumerable<(string, string)> data = type.Assembly.GetCustomAttributes<AtlasDataFilesAttribute>()
            .Concat(type.GetCustomAttributes<AtlasDataFilesAttribute>())
            .SelectMany(files => files.SourcePaths.Select(path => (Absolute(path), files.TargetPath)));
        string? save = world.SaveFile is null ? null : Absolute(world.SaveFile);
        return new WorldRecipe([.. mods.Select(Absolute)], [.. data], save, world.Seed, world.WorldType, world.PlayStyle);
    }
}
