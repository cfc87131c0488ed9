#include "core/process/dotnet.h"

#include "core/base/product.h"

#include <QStandardPaths>

namespace atlas {

Expected<QString> findDotnet() {
    QStringList installed{userDataFolder() + "/dotnet/lib/dotnet", userDataFolder() + "/dotnet"};
#if defined(Q_OS_MACOS)
    installed << "/usr/local/share/dotnet"; // Programs started from the Finder get a bare PATH.
#elif defined(Q_OS_WIN)
    installed << qEnvironmentVariable("ProgramFiles") + "/dotnet";
#endif
    const QString root = qEnvironmentVariable("DOTNET_ROOT");
    // An empty list means PATH.
    for (const QStringList& folders :
         {root.isEmpty() ? QStringList() : QStringList(root), QStringList(), installed}) {
        if (QString program = QStandardPaths::findExecutable("dotnet", folders); !program.isEmpty())
            return program;
    }
    return Error{
        "the .NET runtime was not found. Install .NET 10, and put `dotnet` on PATH or name its folder "
        "in DOTNET_ROOT."};
}

} // namespace atlas
