#pragma once

#include <QMap>
#include <QString>

namespace atlas {

/// An xUnit v2 test assembly, in the user's own output folder.
struct BuiltSuite {
    QString project;   ///< Empty for an assembly that was named directly.
    QString framework; ///< Such as "net10.0", and only where one project gives several suites.
    QString assembly;
    bool hasHarness = false;
    QMap<QString, QString> environment; ///< From the project's .runsettings.
};

} // namespace atlas
