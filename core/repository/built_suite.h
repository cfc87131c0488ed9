#pragma once

#include <QMap>
#include <QString>

namespace atlas {

/// An xUnit v2 test assembly, in the user's own output folder.
struct BuiltSuite {
    QString project; ///< Empty for an assembly that was named directly.
    /// Only where several suites have one assembly name: the framework, the project, or both.
    QString variant;
    QString assembly;
    bool hasHarness = false;
    QMap<QString, QString> environment; ///< From the project's .runsettings.
};

} // namespace atlas
