using System.Globalization;
using Xunit.Abstractions;

namespace AtlasExplorer.Host;

/// <summary>xUnit's option bag, filled from the runner's pairs of names and values.</summary>
internal sealed class Options : ITestFrameworkDiscoveryOptions, ITestFrameworkExecutionOptions
{
    private readonly Dictionary<string, object?> values = [];

    public Options(string[] pairs)
    {
        for (int i = 0; i + 1 < pairs.Length; i += 2)
        {
            values[pairs[i]] = pairs[i + 1] switch
            {
                "true" => true,
                "false" => false,
                string number when pairs[i] == "xunit.execution.MaxParallelThreads" => int.Parse(number, NumberFormatInfo.InvariantInfo),
                string text => text,
            };
        }
    }

    public bool? Flag(string name) => values.TryGetValue(name, out object? value) ? value as bool? : null;

    public TValue GetValue<TValue>(string name) => values.TryGetValue(name, out object? value) ? (TValue)value! : default!;

    public void SetValue<TValue>(string name, TValue value) => values[name] = value;
}
