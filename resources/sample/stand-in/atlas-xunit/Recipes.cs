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
        IEnumerable<string> mods = world.ExcludeAssemblyMods
            ? world.Mods
            : [.. type.Assembly.GetCustomAttribute<AtlasModsAttribute>()?.Paths ?? [], .. world.Mods, .. Manifest(folder)];
        IEnumerable<(string, string)> data = OfAssemblyAndClass<AtlasDataFilesAttribute>(type)
            .SelectMany(files => files.SourcePaths.Select(path => (Absolute(path), files.TargetPath)));
        string? save = world.SaveFile is null ? null : Absolute(world.SaveFile);
        return new WorldRecipe(type, [.. mods.Select(Absolute)], [.. data], save, world.Seed, world.WorldType, world.PlayStyle)
        {
#if !ATLAS_0_11
            RequiresCompiledVersion = type.Assembly.IsDefined(typeof(AtlasRequireCompiledGameVersionAttribute)),
            AllowedDiagnostics = world.StrictBootDiagnostics
                ? [.. OfAssemblyAndClass<AtlasAllowBootDiagnosticAttribute>(type).Select(rule =>
                    new AllowedDiagnostic(rule.MessagePattern, rule.Level, rule.Source, rule.Required, rule.Count))]
                : null,
#endif
        };
    }

    private static IEnumerable<T> OfAssemblyAndClass<T>(Type type) where T : Attribute =>
        type.Assembly.GetCustomAttributes<T>().Concat(type.GetCustomAttributes<T>());

    private static IEnumerable<string> Manifest(string folder)
    {
        string path = Path.Combine(folder, "atlas-mods.generated.txt");
        return File.Exists(path) ? File.ReadLines(path).Select(line => line.Trim()).Where(line => line.Length > 0) : [];
    }
}
