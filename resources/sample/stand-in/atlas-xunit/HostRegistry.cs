using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;
using Xunit;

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

/// <summary>The class fixture by which 0.17 stops the server at a class's end.</summary>
public sealed class ClassLifetime : IAsyncLifetime
{
    public Task InitializeAsync() => Task.CompletedTask;

    public Task DisposeAsync() => HostRegistry.EndClassAsync();
}

/// <summary>Owns the process's one live server, and hands it from class to class.</summary>
internal static class HostRegistry
{
    private sealed class Tenant(Type type)
    {
        public Type Type { get; } = type;
        public List<ServerHost> Boots { get; } = [];
        public Exception? FirstBootFailure { get; set; }
        public bool Failed { get; set; }
        public int FreshWorlds { get; set; }
        public int Restarts { get; set; }
    }

    private static readonly TimeSpan HandOverTime = TimeSpan.FromMilliseconds(30);
    private static readonly TimeSpan ExitTime = TimeSpan.FromSeconds(1);

    private static readonly List<string> toSweep = [];
    private static Tenant? tenant;
    private static ServerHost? live;
    private static string? saveOfEndedClass;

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

    /// <summary>For runners, which find it by reflection. 0.17 sweeps the save at the next boot or the exit; 0.11 never does.</summary>
    public static async Task<string?> ShutDownAndHarvestSavePathAsync()
    {
        string? save = await ReleaseAsync(HandOverTime) ?? saveOfEndedClass;
        if (!HarnessVersion.Is017)
            toSweep.Clear();
        return save;
    }

    public static async Task EndClassAsync() => saveOfEndedClass = await ReleaseAsync(HandOverTime);

    /// <summary>Boots, unless the class's server is live and the scenario is content with it.</summary>
    public static async Task PrepareAsync(Type type, IScenarioOptions options)
    {
        if (tenant?.Type != type)
            await ReleaseAsync(HandOverTime);
        tenant ??= new Tenant(type);
        if (HarnessVersion.Is017 && tenant.FirstBootFailure is { } failure)
            throw new AtlasSetupException($"The class's first boot failed, and is not tried again: {failure.Message}");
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
        bool first = tenant.Boots.Count == 0;
        try
        {
            _ = Engine.Install; // Throws its reason before the engine's types are needed.
            var host = new ServerHost();
            tenant.Boots.Add(host);
            await host.BootAsync(recipe);
            live = host;
        }
        catch (Exception error) when (first)
        {
            tenant.FirstBootFailure = error;
            throw;
        }
    }

    /// <summary>What a failure's output says of the class's latest server log; empty without one.</summary>
    public static string DescribeLog(Type type) =>
        tenant?.Type == type && tenant.Boots is [.., ServerHost host] ? LogEntry.DescribeErrors(host.LogPath) : "";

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
            toSweep.AddRange(leaving.Boots.Select(host => host.Scratch));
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
                TryDelete(folder);
        }
        toSweep.Clear();
        saveOfEndedClass = null;
    }

    private static void TryDelete(string folder)
    {
        try
        {
            Directory.Delete(folder, recursive: true);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            // Windows keeps a loaded mod's file locked until the process ends.
            Console.Error.WriteLine($"[Atlas] {folder} could not be swept: {error.Message}");
        }
    }
}
