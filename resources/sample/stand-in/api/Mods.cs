using System;

namespace Vintagestory.API.Common;

/// <summary>A code mod's entry point. Each boot makes one of every such class, and starts it.</summary>
public abstract class ModSystem
{
    public abstract void Start(IModApi api);
}

/// <summary>Gives the id of a mod that is a bare .dll, and so has no modinfo.json.</summary>
[AttributeUsage(AttributeTargets.Assembly)]
public sealed class ModInfoAttribute(string modId) : Attribute
{
    public string ModId { get; } = modId;
}

public enum LogLevel { Debug, Notification, Warning, Error }

/// <summary>What the stand-in server offers one code mod.</summary>
public interface IModApi
{
    IWorld World { get; }

    /// <summary>Writes to the server log, behind the mod's id.</summary>
    void Log(LogLevel level, string message);

    /// <summary>The text of a file in the server's ModConfig folder, or null without one.</summary>
    string? ReadConfig(string fileName);

    /// <summary>Adds a block, whose full code is the mod's id, a colon and this code.</summary>
    void RegisterBlock(string code);

    /// <summary>The handler gets the words after the name, and returns the answer.</summary>
    void RegisterCommand(string name, Func<string[], string> handler);

    /// <summary>What the listener throws is logged, and the world ticks on.</summary>
    void RegisterTickListener(Action listener, int everyTicks = 1);
}
