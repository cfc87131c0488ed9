#include "core/process/dotnet.h"

#include "core/base/product.h"

#include <QDir>
#include <QStandardPaths>
#include <QVersionNumber>

#include <algorithm>

namespace atlas {
namespace {

bool canRunHost(const QString& dotnet) {
    const QDir runtimes(QFileInfo(QFileInfo(dotnet).canonicalFilePath()).path() +
                        "/shared/Microsoft.NETCore.App");
    return std::ranges::any_of(runtimes.entryList(QDir::Dirs), [](const QString& version) {
        return QVersionNumber::fromString(version).majorVersion() >= hostRuntimeMajor;
    });
}

} // namespace

Expected<QString> findDotnet() {
    QStringList folders{qEnvironmentVariable("DOTNET_ROOT")};
    folders += qEnvironmentVariable("PATH").split(QDir::listSeparator());
    folders << userDataFolder() + "/dotnet/lib/dotnet";
#if defined(Q_OS_MACOS)
    folders << "/usr/local/share/dotnet"; // Programs started from the Finder get a bare PATH.
#elif defined(Q_OS_WIN)
    folders << qEnvironmentVariable("ProgramFiles") + "/dotnet";
#endif
    folders.removeAll(QString());
    QString first;
    for (const QString& folder : folders) {
        QString program = QStandardPaths::findExecutable("dotnet", {folder});
        if (!program.isEmpty() && canRunHost(program))
            return program;
        first = first.isEmpty() ? program : first;
    }
    // It may be a wrapper script, and otherwise says best itself what it lacks.
    if (!first.isEmpty())
        return first;
    return Error{
        "the .NET runtime was not found. Install .NET 10, and put `dotnet` on PATH or name its folder "
        "in DOTNET_ROOT."};
}

} // namespace atlas
