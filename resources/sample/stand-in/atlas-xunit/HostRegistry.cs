using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;

namespace Atlas.XUnit.Internal;

/// <summary>For runners, which find it by reflection.</summary>
internal static class IsolationSummarySink
{
    private static Action<string, string>? installed;

    public static void Install(Action<string, string>? handler) => installed = handler;

    public static void Publish(string className, string summary)
    {
        Console.Error.WriteLine(summary);
        installed?.Invoke(className, summary);
    }
}

/// <summary>Owns the process's one live server, and hands it from class to class.</summary>
internal static class HostRegistry
{
    private sealed class Tenant(Type type)
    {
        public Type Type { get; } = type;
        public List<string> Scratch { get; } = [];
        public bool Failed { get; set; }
        public int FreshWorlds { get; set; }
        public int Restarts { get; set; }
    }

    private static readonly TimeSpan HandOverTime = TimeSpan.FromMilliseconds(30);
    private static readonly TimeSpan ExitTime = TimeSpan.FromSeconds(1);

    private static readonly List<string> toSweep = [];
    private static Tenant? tenant;
    private static ServerHost? live;

    public static ServerHost Live =>
        live ?? throw new AtlasSetupException("There is a world only within [AtlasScenario] and [AtlasTheory].");

    [ModuleInitializer]
    internal static void Initialize()
    {
        Engine.Prepare(Path.GetDirectoryName(typeof(HostRegistry).Assembly.Location)!);
        AppDomain.CurrentDomain.ProcessExit += (_, _) =>
        {
            ReleaseAsync(ExitTime).GetAwaiter().GetResult();
            Sweep();
        };
    }

    /// <summary>For runners, which find it by reflection. The save lasts until the next boot or the exit.</summary>
    public static Task<string?> ShutDownAndHarvestSavePathAsync() => ReleaseAsync(HandOverTime);

    /// <summary>Boots, unless the class's server is live and the scenario is content with it.</summary>
    public static async Task PrepareAsync(Type type, IScenarioOptions options)
    {
        if (tenant?.Type != type)
            await ReleaseAsync(HandOverTime);
        tenant ??= new Tenant(type);
        if (live is not null && !options.FreshWorld && !options.RestartWorld)
            return;

        WorldRecipe recipe = Recipes.Of(type);
        if (await StopAsync(HandOverTime) is { } save)
        {
            if (options.FreshWorld)
            {
                tenant.FreshWorlds++;
            }
            else
            {
                tenant.Restarts++;
                recipe = recipe with { SaveFile = save };
            }
        }
        Sweep();
        _ = Engine.Install; // Throws its reason before the engine's types are needed.
        var host = new ServerHost();
        tenant.Scratch.Add(host.Scratch);
        await host.BootAsync(recipe);
        live = host;
    }

    /// <summary>Keeps the class's scratch, whose log may hold the cause.</summary>
    public static void NoteFailure() => tenant?.Failed = true;

    private static async Task<string?> StopAsync(TimeSpan windDown)
    {
        if (live is not { } host)
            return null;
        live = null;
        await host.StopAsync(windDown);
        return host.SavePath;
    }

    private static async Task<string?> ReleaseAsync(TimeSpan windDown)
    {
        string? save = await StopAsync(windDown);
        if (tenant is not { } leaving)
            return save;
        tenant = null;
        if (!leaving.Failed)
            toSweep.AddRange(leaving.Scratch);
        if (leaving.FreshWorlds + leaving.Restarts > 0)
        {
            string name = leaving.Type.FullName!;
            IsolationSummarySink.Publish(name,
                $"[Atlas] isolation summary for {name}: {leaving.FreshWorlds} fresh world(s), {leaving.Restarts} restart(s).");
        }
        return save;
    }

    private static void Sweep()
    {
        if (Environment.GetEnvironmentVariable("ATLAS_KEEP_SCRATCH") != "1")
        {
            foreach (string folder in toSweep.FindAll(Directory.Exists))
                Directory.Delete(folder, recursive: true);
        }
        toSweep.Clear();
    }
}
