using System.Reflection;

#if ATLAS_0_11
// Before 0.13 only the informational version means anything.
[assembly: AssemblyVersion("1.0.0.0")]
[assembly: AssemblyInformationalVersion("0.11.0-stand-in+0000000")]
#else
[assembly: AssemblyVersion("0.17.0.0")]
[assembly: AssemblyInformationalVersion("0.17.0-stand-in+0000000")]
#endif

/// <summary>Which of the real harness's versions this build behaves as.</summary>
internal static class HarnessVersion
{
#if ATLAS_0_11
    public static bool Is017 => false;
#else
    public static bool Is017 => true;
#endif
}
