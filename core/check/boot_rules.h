#pragma once

#include "core/check/inspection.h"
#include "core/check/problems.h"

#include <QDir>

namespace atlas {

/// The ways to fail a boot that lie inside files and attributes, as opposed to a path that is wrong.
class BootRules {
public:
    BootRules(Inspector& inspector, const Inspection& inspection, const QDir& output, Problems& problems);

    /// [assembly: AtlasRequireCompiledGameVersion]. `install` is empty without a usable one.
    void checkGameVersion(const QString& install);

    void checkClass(const InspectedClass& inspected, const ClassSetup& setup);

private:
    bool harnessHas(const QString& implementingType);
    void checkAllowedDiagnostic(const AttributeData& rule, const QString& className);
    void checkMod(const ModSource& mod, const QString& className);
    /// `dll` is a file, or a zip and its entry.
    void checkBoundBuild(const QStringList& dll, const QString& className);

    Inspector& inspector_;
    const Inspection& inspection_;
    QDir output_;
    Problems& problems_;
    QHash<QString, QStringList> tokenProblemsByPath_;
};

} // namespace atlas
