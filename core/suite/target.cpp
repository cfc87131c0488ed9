#include "core/suite/target.h"

#include <QDir>

#include <algorithm>

namespace atlas {

const Target& targetOf(const std::vector<Target>& targets, TargetId id) {
    return *std::ranges::find(targets, id, &Target::id);
}

bool usesHarness(const QString& assembly) {
    return QFileInfo(assembly).dir().exists("Atlas.XUnit.dll");
}

} // namespace atlas
