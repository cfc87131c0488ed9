#include "core/process/host_launch.h"

#include "core/base/json.h"
#include "core/base/product.h"
#include "core/process/dotnet.h"

#include <QDir>
#include <QSysInfo>
#include <QVersionNumber>

namespace atlas {
namespace {

/// The major version of .NET that a runtimeconfig.json asks for; 0 for a self-contained output.
Expected<int> requestedRuntime(const QString& runtimeConfig) {
    const auto json = readJsonFile(runtimeConfig);
    if (!json)
        return json.error();
    for (const char* place : {"/runtimeOptions/framework/version", "/runtimeOptions/frameworks/0/version"}) {
        const JsonInput::json_pointer pointer(place);
        if (json->contains(pointer) && json->at(pointer).is_string())
            return QVersionNumber::fromString(json->at(pointer).get<QString>()).majorVersion();
    }
    return 0;
}

/// Fails, with the remedy, unless the file could be an xUnit v2 test assembly.
Status checkTestAssembly(const QString& assembly) {
    const QFileInfo file(assembly);
    const QString remedy =
        "Name the test project's compiled .dll, such as bin/Debug/net10.0/MyMod.Scenarios.dll.";
    if (!file.exists())
        return Error{QString("the assembly '%1' does not exist. %2").arg(assembly, remedy)};
    QFile contents(assembly);
    if (file.isFile() && !contents.open(QIODevice::ReadOnly))
        return Error{QString("cannot read '%1': %2").arg(assembly, contents.errorString())};
    if (!file.isFile() || contents.read(2) != "MZ")
        return Error{QString("'%1' is not a .NET assembly. %2").arg(assembly, remedy)};
    if (file.dir().exists("xunit.execution.dotnet.dll"))
        return {};
    if (file.dir().exists("xunit.v3.core.dll"))
        return Error{QString("'%1' uses xUnit v3, but Atlas scenarios need xUnit v2. Reference xunit 2.9.3.")
                         .arg(assembly)};
    return Error{
        QString("'%1' is not an xUnit v2 test assembly: its folder has no xunit.execution.dotnet.dll. %2")
            .arg(assembly, remedy)};
}

/// As under `dotnet test`, a program that a test starts finds .NET wherever that is installed.
void announceDotnet(QProcessEnvironment& environment, const QString& dotnet) {
    const QFileInfo program(QFileInfo(dotnet).canonicalFilePath());
    environment.insert("DOTNET_HOST_PATH", QDir::toNativeSeparators(program.filePath()));
    const QString processor = QSysInfo::currentCpuArchitecture().replace("x86_64", "x64").toUpper();
    const QString root = "DOTNET_ROOT_" + processor;
    if (!environment.contains(root) && !environment.contains("DOTNET_ROOT") && program.dir().exists("shared"))
        environment.insert(root, QDir::toNativeSeparators(program.path()));
}

} // namespace

Expected<Launch> hostLaunch(const Target& target, HostPurpose purpose) {
    const QString host = libraryFolder() + "/host/AtlasExplorer.Host.dll";
    if (!QFileInfo::exists(host))
        return Error{QString("this build has no .NET host ('%1' is missing), so it cannot load scenarios. "
                             "Use one built with ATLAS_WITH_DOTNET=ON.")
                         .arg(host)};
    if (const Status valid = checkTestAssembly(target.assembly); !valid)
        return valid.error();
    const auto dotnet = findDotnet();
    if (!dotnet)
        return dotnet.error();

    const QFileInfo assembly(target.assembly);
    const QString stem = assembly.dir().filePath(assembly.completeBaseName());
    Launch launch{
        .program = *dotnet, .arguments = {"exec"}, .workingFolder = assembly.path(), .withChannel = true};
    const QString runtimeConfig = stem + ".runtimeconfig.json";
    const auto runtime = QFileInfo::exists(runtimeConfig) ? requestedRuntime(runtimeConfig) : 0;
    if (!runtime)
        return runtime.error();
    if (*runtime > 0)
        launch.arguments << "--runtimeconfig" << runtimeConfig;
    if (*runtime > 0 && *runtime < hostRuntimeMajor)
        launch.arguments << "--roll-forward"
                         << "LatestMajor";
    // The .deps.json would bind the folder's own VintagestoryAPI.dll, which an inspection leaves unstaged.
    if (purpose != HostPurpose::Inspect && QFileInfo::exists(stem + ".deps.json"))
        launch.arguments << "--depsfile" << stem + ".deps.json";
    launch.arguments << host << std::array{"inspect", "discover", "run"}[size_t(purpose)]
                     << QDir::toNativeSeparators(target.assembly) << QDir::toNativeSeparators(target.install);

    announceDotnet(launch.environment, *dotnet);
    for (const auto& [name, value] : target.environment.asKeyValueRange())
        launch.environment.insert(name, value);
    if (target.install.isEmpty() || purpose == HostPurpose::Inspect)
        launch.environment.remove("VINTAGE_STORY");
    else
        launch.environment.insert("VINTAGE_STORY", QDir::toNativeSeparators(target.install));
    // The host's start-up profile is for playing: recording over it would let the tests' own code in.
    launch.environment.insert("DOTNET_MultiCoreJitNoProfileGather", "1");
    // No scenario runs in these, and once killed they would leave the runtime's sockets in the temp folder.
    if (purpose != HostPurpose::Run)
        launch.environment.insert("DOTNET_EnableDiagnostics", "0");
    return launch;
}

} // namespace atlas
