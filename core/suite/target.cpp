#include "core/suite/target.h"

#include <QDir>

#include <algorithm>

namespace atlas {

QString Target::resultsAssembly() const {
    QString path = reportedAssembly();
    return variant.isEmpty() ? path : path.insert(path.lastIndexOf('.'), " (" + variant + ')');
}

const Target& targetOf(const std::vector<Target>& targets, TargetId id) {
    return *std::ranges::find(targets, id, &Target::id);
}

bool usesHarness(const QString& assembly) {
    return QFileInfo(assembly).dir().exists("Atlas.XUnit.dll");
}

} // namespace atlas
