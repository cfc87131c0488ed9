using System;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.Loader;

namespace Atlas;

public sealed class AtlasSetupException(string message) : Exception(message);

/// <summary>Ties the process to the VINTAGE_STORY install. Names no engine type, which would load it too early.</summary>
public static class Engine
{
    private static string? install;
    private static string? problem = "VINTAGE_STORY must name the folder that holds VintagestoryLib.dll.";

    /// <summary>The install, or the reason why nothing can boot.</summary>
    public static string Install => problem is null ? install! : throw new AtlasSetupException(problem);

    /// <summary>Adds the resolver and stages the output in place. A problem is kept for the first boot.</summary>
    public static void Prepare(string output)
    {
        // Deliberately left as given: a relative path stops working at the first boot, as with the real harness.
        install = Environment.GetEnvironmentVariable("VINTAGE_STORY");
        if (string.IsNullOrEmpty(install) || !File.Exists(Path.Combine(install, "VintagestoryLib.dll")))
            return;
        AssemblyLoadContext.Default.Resolving += Resolve;
        try
        {
            problem = StageApi(output) ?? StageNewtonsoft(output);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            problem = $"The engine files in {output} could not be staged: {error.Message}";
        }
    }

    private static Assembly? Resolve(AssemblyLoadContext context, AssemblyName name)
    {
        string? path = new[] { "", "Lib", "Mods" }
            .Select(folder => Path.GetFullPath(Path.Combine(install!, folder, name.Name + ".dll")))
            .FirstOrDefault(File.Exists);
        return path is null ? null : context.LoadFromAssemblyPath(path);
    }

    private static string? StageApi(string output)
    {
        string local = Path.Combine(output, "VintagestoryAPI.dll"), theirs = Path.Combine(install!, "VintagestoryAPI.dll");
        bool stale = File.Exists(local) && !File.ReadAllBytes(local).SequenceEqual(File.ReadAllBytes(theirs));
        string source = stale || !File.Exists(local) ? theirs : local;
        if (!File.Exists(Path.ChangeExtension(source, "pdb")))
            return $"{source} has no VintagestoryAPI.pdb beside it.";
        if (!stale)
            return null;
        Replace(Path.ChangeExtension(theirs, "pdb"), Path.ChangeExtension(local, "pdb"));
        Replace(theirs, local);
        return LoadedStale("VintagestoryAPI");
    }

    private static string? StageNewtonsoft(string output)
    {
        string local = Path.Combine(output, "Newtonsoft.Json.dll"), theirs = Path.Combine(install!, "Lib", "Newtonsoft.Json.dll");
        if (!File.Exists(local) || !File.Exists(theirs) || FileVersion(local) >= FileVersion(theirs))
            return null;
        Replace(theirs, local);
        return LoadedStale("Newtonsoft.Json");
    }

    private static Version FileVersion(string path)
    {
        FileVersionInfo info = FileVersionInfo.GetVersionInfo(Path.GetFullPath(path));
        return new Version(info.FileMajorPart, info.FileMinorPart, info.FileBuildPart, info.FilePrivatePart);
    }

    private static void Replace(string from, string to)
    {
        string temporary = $"{to}.{Guid.NewGuid():N}.tmp";
        File.Copy(from, temporary);
        File.Move(temporary, to, overwrite: true);
        Console.Error.WriteLine($"[Atlas] the harness staged {Path.GetFileName(to)} in place");
    }

    private static string? LoadedStale(string name) =>
        AppDomain.CurrentDomain.GetAssemblies().Any(a => a.GetName().Name == name)
            ? $"A stale {name}.dll was loaded before it could be staged. It is staged now: run again."
            : null;
}
