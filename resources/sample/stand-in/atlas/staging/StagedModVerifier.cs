using System.Collections.Generic;
using System.IO;
using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;
using Vintagestory.Server;

namespace Atlas.Internal.Staging;

/// <summary>Fails a boot in which .NET bound another build of a mod than the staged one.</summary>
internal static class StagedModVerifier
{
    public static void RequireStagedBuilds(IEnumerable<CodeMod> mods)
    {
        foreach (CodeMod mod in mods)
        {
            using var staged = new PEReader(File.OpenRead(mod.File));
            MetadataReader metadata = staged.GetMetadataReader();
            if (metadata.GetGuid(metadata.GetModuleDefinition().Mvid) != mod.Bound.ManifestModule.ModuleVersionId)
                throw new AtlasSetupException($"{mod.File} was staged, but another build was bound: {mod.Bound.Location}");
        }
    }
}
