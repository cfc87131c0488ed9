using System.Reflection;
using System.Reflection.Metadata;
using System.Reflection.Metadata.Ecma335;
using System.Reflection.PortableExecutable;
using System.Runtime.CompilerServices;

namespace AtlasExplorer.Host;

/// <summary>What reflection cannot tell: the names of types that don't load, and source lines.</summary>
internal static class Metadata
{
    private static readonly Dictionary<Assembly, MetadataReaderProvider?> Symbols = [];

    public static Type[] LoadPublicTypes(Channel channel, Assembly tests)
    {
        using var file = new PEReader(File.OpenRead(tests.Location));
        MetadataReader reader = file.GetMetadataReader();
        var types = new List<Type>();
        foreach (TypeDefinitionHandle handle in reader.TypeDefinitions)
        {
            if (PublicName(reader, handle) is not string name)
            {
                continue;
            }
            try
            {
                types.Add(tests.ManifestModule.ResolveType(MetadataTokens.GetToken(handle)));
            }
            catch (Exception failure) when (Loader.IsLoadFailure(failure))
            {
                channel.Send("unloadable", name, failure.Message);
            }
        }
        return [.. types];
    }

    /// <summary>The file and first line of a method's body, or two empty fields.</summary>
    public static string[] SourceOf(MethodInfo method)
    {
        const BindingFlags Any = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
        MethodInfo body =
            method.GetCustomAttribute<StateMachineAttribute>()?.StateMachineType.GetMethod("MoveNext", Any) ?? method;
        if (SymbolsOf(body.Module.Assembly)?.GetMetadataReader() is MetadataReader reader)
        {
            var handle = MetadataTokens.MethodDefinitionHandle(body.MetadataToken);
            foreach (SequencePoint point in reader.GetMethodDebugInformation(handle).GetSequencePoints())
            {
                if (!point.IsHidden)
                {
                    return [reader.GetString(reader.GetDocument(point.Document).Name), Channel.Number(point.StartLine)];
                }
            }
        }
        return ["", ""];
    }

    private static MetadataReaderProvider? SymbolsOf(Assembly assembly)
    {
        if (!Symbols.TryGetValue(assembly, out MetadataReaderProvider? symbols))
        {
            using var file = new PEReader(File.OpenRead(assembly.Location));
            try
            {
                file.TryOpenAssociatedPortablePdb(
                    assembly.Location, path => File.Exists(path) ? File.OpenRead(path) : null, out symbols, out _);
            }
            catch (BadImageFormatException)
            {
                // A damaged .pdb only costs the source links.
            }
            Symbols[assembly] = symbols;
        }
        return symbols;
    }

    private static string? PublicName(MetadataReader reader, TypeDefinitionHandle handle)
    {
        TypeDefinition type = reader.GetTypeDefinition(handle);
        string name = reader.GetString(type.Name);
        return (type.Attributes & TypeAttributes.VisibilityMask) switch
        {
            TypeAttributes.Public => $"{reader.GetString(type.Namespace)}.{name}".TrimStart('.'),
            TypeAttributes.NestedPublic when PublicName(reader, type.GetDeclaringType()) is string outer => $"{outer}+{name}",
            _ => null,
        };
    }
}
