using System.IO.Compression;
using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;
using System.Text.RegularExpressions;

namespace AtlasExplorer.Host;

/// <summary>Facts that `check` needs and only .NET can give. Files are read as metadata, and never loaded.</summary>
internal static class Questions
{
    private const int MaxZippedAssemblyBytes = 256 << 20;

    public static void Answer(Channel channel, string[] question)
    {
        try
        {
            channel.Send(["answer", .. question switch
            {
                ["pattern", string pattern] => [new Regex(pattern).ToString()],
                ["entries", string zip] => Entries(zip),
                ["assembly", string file] => Read(File.OpenRead(file), Identity),
                ["assembly", string zip, string entry] => Read(Unzip(zip, entry), Identity),
                ["types", string file] => Read(File.OpenRead(file), TypeNames),
                ["constant", string file, string type, string field] => Read(File.OpenRead(file), reader => Constant(reader, type, field)),
                _ => throw new NotSupportedException($"The host has no answer to '{string.Join(' ', question)}'."),
            }]);
        }
        catch (Exception failure) when (failure is ArgumentException or IOException or UnauthorizedAccessException
            or BadImageFormatException or InvalidDataException or InvalidOperationException)
        {
            channel.Send("unanswered", failure.Message);
        }
    }

    private static string[] Entries(string zip)
    {
        using ZipArchive archive = ZipFile.OpenRead(zip);
        return [.. archive.Entries.Select(entry => entry.FullName)];
    }

    private static MemoryStream Unzip(string zip, string name)
    {
        using ZipArchive archive = ZipFile.OpenRead(zip);
        ZipArchiveEntry entry = archive.GetEntry(name) ?? throw new FileNotFoundException($"It has no '{name}'.");
        if (entry.Length > MaxZippedAssemblyBytes)
        {
            throw new InvalidDataException($"'{name}' is larger than 256 MiB.");
        }
        byte[] bytes = new byte[entry.Length];
        using Stream contents = entry.Open();
        contents.ReadExactly(bytes);
        return new MemoryStream(bytes);
    }

    private static string[] Read(Stream image, Func<MetadataReader, string[]> read)
    {
        using var file = new PEReader(image);
        return read(file.GetMetadataReader());
    }

    /// <summary>The assembly's name, its module id, and the types of other assemblies that its own derive from.</summary>
    private static string[] Identity(MetadataReader reader) =>
    [
        reader.GetString(reader.GetAssemblyDefinition().Name),
        reader.GetGuid(reader.GetModuleDefinition().Mvid).ToString(),
        .. reader.TypeDefinitions.Select(type => reader.GetTypeDefinition(type).BaseType)
            .Where(baseType => baseType is { IsNil: false, Kind: HandleKind.TypeReference }).Distinct()
            .Select(baseType => reader.GetTypeReference((TypeReferenceHandle)baseType))
            .Select(baseType => FullName(reader, baseType.Namespace, baseType.Name)),
    ];

    private static string[] TypeNames(MetadataReader reader) =>
        [.. reader.TypeDefinitions.Select(reader.GetTypeDefinition).Select(type => FullName(reader, type.Namespace, type.Name))];

    /// <summary>The text of a string constant, or nothing if there is no such constant.</summary>
    private static string[] Constant(MetadataReader reader, string typeName, string fieldName) =>
    [
        .. reader.TypeDefinitions.Select(reader.GetTypeDefinition)
            .Where(type => FullName(reader, type.Namespace, type.Name) == typeName)
            .SelectMany(type => type.GetFields()).Select(reader.GetFieldDefinition)
            .Where(field => reader.StringComparer.Equals(field.Name, fieldName) && !field.GetDefaultValue().IsNil)
            .Select(field => reader.GetConstant(field.GetDefaultValue()))
            .Select(constant => reader.GetBlobReader(constant.Value).ReadConstant(constant.TypeCode)).OfType<string>(),
    ];

    private static string FullName(MetadataReader reader, StringHandle space, StringHandle name) =>
        $"{reader.GetString(space)}.{reader.GetString(name)}";
}
