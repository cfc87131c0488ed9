#pragma once

#include "core/base/expected.h"

#include <QHash>
#include <QStringList>

#include <vector>

namespace atlas {

struct AttributeData {
    QString type;
    int depth = 0; ///< 0 on the class itself, 1 on its base, and so on.
    /// By name; the constructor's have an empty one.
    QHash<QString, QStringList> arguments;
};

struct InspectedClass {
    QString name;
    std::vector<AttributeData> attributes; ///< Its own first, then those of its bases.
};

/// An assembly's metadata, as the host reads it.
struct Inspection {
    QString runtime;
    QString harnessVersion;
    std::vector<AttributeData> attributes;
    std::vector<InspectedClass> classes;                 ///< Those with scenarios.
    std::vector<std::pair<QString, QString>> unloadable; ///< Type and cause.
};

/// Runs the host and waits for it.
Expected<Inspection> inspect(const QString& assembly, const QString& install);

} // namespace atlas
