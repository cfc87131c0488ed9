// Like older versions of the real harness, only the informational version means anything.
[assembly: System.Reflection.AssemblyVersion("1.0.0.0")]
[assembly: System.Reflection.AssemblyInformationalVersion("0.16.0-stand-in")]
