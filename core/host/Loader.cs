using System.Reflection;
using System.Runtime.Loader;

namespace AtlasExplorer.Host;

/// <summary>Loads the test assembly, and finds what it needs in its own folder and then in the install.</summary>
internal static class Loader
{
    public static void ResolveFrom(string output, string install)
    {
        string[] folders = install.Length == 0
            ? [output]
            : [output, install, Path.Combine(install, "Lib"), Path.Combine(install, "Mods")];
        // Without a .deps.json the base directory would be the host's own.
        AppContext.SetData("APP_CONTEXT_BASE_DIRECTORY", output + Path.DirectorySeparatorChar);
        AssemblyLoadContext.Default.Resolving += (context, name) =>
        {
            foreach (string folder in folders)
            {
                string path = Path.Combine(folder, name.CultureName ?? "", name.Name + ".dll");
                if (File.Exists(path))
                {
                    return context.LoadFromAssemblyPath(path);
                }
            }
            return null;
        };
    }

    public static Assembly Load(string assemblyPath) => AssemblyLoadContext.Default.LoadFromAssemblyPath(assemblyPath);

    /// <summary>Binds the install's API, as a run would after staging, without touching the folder.</summary>
    public static Assembly LoadAsStaged(string assemblyPath, string install)
    {
        string api = Path.Combine(install, "VintagestoryAPI.dll");
        if (install.Length > 0 && File.Exists(api))
        {
            AssemblyLoadContext.Default.LoadFromAssemblyPath(api);
        }
        return Load(assemblyPath);
    }

    public static Assembly? LoadBeside(Assembly tests, string name) =>
        File.Exists(Path.Combine(Path.GetDirectoryName(tests.Location)!, name + ".dll")) ? Assembly.Load(name) : null;

    public static bool IsLoadFailure(Exception failure) =>
        failure is IOException or TypeLoadException or BadImageFormatException or MissingMemberException
            or ReflectionTypeLoadException or CustomAttributeFormatException;

    public static bool ReferencesXunit(Assembly tests) => Array.Exists(
        tests.GetReferencedAssemblies(), name => name.Name is "xunit.core" or "xunit.assert" or "Atlas.XUnit");
}
