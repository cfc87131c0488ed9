using System.Collections.ObjectModel;
using System.Globalization;
using System.Reflection;

namespace AtlasExplorer.Host;

/// <summary>Reports attributes as data. None is instantiated, so no code of the tests or the harness runs.</summary>
internal static class Inspector
{
    public static void Describe(Channel channel, Assembly tests)
    {
        channel.Send("runtime", Environment.Version.ToString());
        if (Loader.LoadBeside(tests, "Atlas.XUnit") is Assembly harness)
        {
            channel.Send("harness", harness.GetCustomAttribute<AssemblyInformationalVersionAttribute>()?.InformationalVersion);
        }
        ReportAttributes(channel, tests.GetCustomAttributesData(), depth: 0);
        bool isTestAssembly = DescribeClasses(channel, tests) || Loader.ReferencesXunit(tests);
        channel.Send("discovered", isTestAssembly ? "tests" : "");
    }

    /// <summary>Reports the classes with tests, and every public type that doesn't load. False without any tests.</summary>
    public static bool DescribeClasses(Channel channel, Assembly tests)
    {
        bool anyTests = false;
        foreach (Type type in Metadata.LoadPublicTypes(channel, tests))
        {
            anyTests |= DescribeIfLoadable(channel, type);
        }
        return anyTests;
    }

    public static bool DescribeIfLoadable(Channel channel, Type type)
    {
        try
        {
            return DescribeClass(channel, type);
        }
        catch (Exception failure) when (Loader.IsLoadFailure(failure))
        {
            channel.Send("unloadable", type.FullName, failure.Message);
            return false;
        }
    }

    /// <summary>xUnit skips an attribute's tests, without a word, when the discoverer that it names is not there.</summary>
    public static void CheckDiscoverer(Channel channel, Type attribute)
    {
        foreach (CustomAttributeData marker in attribute.GetCustomAttributesData())
        {
            if (marker.AttributeType.FullName == "Xunit.Sdk.XunitTestCaseDiscovererAttribute"
                && marker.ConstructorArguments is [{ Value: string name }, { Value: string assembly }]
                && Type.GetType($"{name}, {assembly.Replace("{Platform}", "dotnet", StringComparison.OrdinalIgnoreCase)}") is null)
            {
                channel.Send("diagnostic", attribute.FullName, $"Discoverer type '{name}' of {attribute.Name} is not in '{assembly}'");
            }
        }
    }

    public static bool DisablesParallelization(Type definition) => definition.GetCustomAttributesData()
        .Where(attribute => attribute.AttributeType.FullName == "Xunit.CollectionDefinitionAttribute")
        .SelectMany(attribute => attribute.NamedArguments)
        .Any(argument => argument is { MemberName: "DisableParallelization", TypedValue.Value: true });

    private static bool DescribeClass(Channel channel, Type type)
    {
        _ = type.GetCustomAttributesData(); // Throws, as it will in xUnit, if an attribute's type doesn't load.
        MethodInfo[] facts = type.IsAbstract && !type.IsSealed ? [] : [.. type.GetRuntimeMethods().Where(IsFact)];
        if (facts.Length == 0)
        {
            return false;
        }
        foreach (MethodInfo fact in facts)
        {
            _ = fact.GetParameters(); // Throws if a parameter's type doesn't load.
        }
        channel.Send("class", type.FullName);
        int depth = 0;
        for (Type? level = type; level is not null && level != typeof(object); level = level.BaseType)
        {
            ReportAttributes(channel, level.GetCustomAttributesData(), depth++);
        }
        return true;
    }

    private static bool IsFact(MethodInfo method)
    {
        foreach (CustomAttributeData attribute in method.GetCustomAttributesData())
        {
            for (Type? type = attribute.AttributeType; type is not null; type = type.BaseType)
            {
                if (type.FullName == "Xunit.FactAttribute")
                {
                    return true;
                }
            }
        }
        return false;
    }

    // Pairs of name and value; a constructor's argument has no name, and an array is a pair per element.
    private static void ReportAttributes(Channel channel, IList<CustomAttributeData> attributes, int depth)
    {
        foreach (CustomAttributeData attribute in attributes)
        {
            channel.Send([
                "attribute", attribute.AttributeType.FullName, Channel.Number(depth),
                .. attribute.ConstructorArguments.SelectMany(argument => Pairs("", argument)),
                .. attribute.NamedArguments.Where(argument => argument.TypedValue.Value is not null)
                    .SelectMany(argument => Pairs(argument.MemberName, argument.TypedValue)),
            ]);
        }
    }

    private static IEnumerable<string?> Pairs(string name, CustomAttributeTypedArgument argument) =>
        argument.Value is ReadOnlyCollection<CustomAttributeTypedArgument> elements
            ? elements.SelectMany(element => Pairs(name, element))
            : [name, Convert.ToString(argument.Value, CultureInfo.InvariantCulture)];
}
