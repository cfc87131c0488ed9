#include "core/suite/suite.h"

#include <algorithm>

namespace atlas {

std::span<const Scenario> Suite::scenariosOf(const QString& className) const {
    return {std::ranges::lower_bound(scenarios, className, {}, &Scenario::className),
            std::ranges::upper_bound(scenarios, className, {}, &Scenario::className)};
}

QString withoutArguments(const QString& name) {
    return name.left(name.indexOf('('));
}

} // namespace atlas
