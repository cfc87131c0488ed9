#pragma once

#include "core/base/expected.h"

#include <QLockFile>

#include <memory>

namespace atlas {

/// One build of an assembly's folder and its manifest's mods, which a run may stage and lock. It is a
/// sibling of that folder, because scenarios name their mods relative to it. Making and destroying one both
/// block.
class PrivateCopy {
public:
    /// Copies and, unless `install` is empty, stages. Also removes the copies that killed programs left.
    static Expected<std::shared_ptr<PrivateCopy>> create(const QString& assembly, const QString& install);
    ~PrivateCopy();

    /// The assembly within the copy.
    QString assembly() const;

private:
    PrivateCopy(const QString& folder, QString assemblyName);

    QString folder_;
    QString assemblyName_;
    QLockFile lock_;
};

} // namespace atlas
