#include "core/protocol/dropped_extensions.h"

#include <algorithm>
#include <array>

namespace atlas {

bool dropsScenarios(const QString& diagnostic) {
    constexpr std::array openings{
        "Exception thrown during test framework", "Assembly-level test framework attribute",
        "Unable to create custom test framework", "Unable to create test collection factory",
        "Test collection factory type '",         "Discoverer type '"};
    return std::ranges::any_of(openings, [&](const char* opening) { return diagnostic.startsWith(opening); });
}

bool dropsOrderer(const QString& diagnostic) {
    const QString head = diagnostic.section('\n', 0, 0);
    return (head.contains("-level test case orderer") || head.contains("-level test collection orderer")) &&
           (head.startsWith("Could not find type '") || head.contains("' during construction: "));
}

} // namespace atlas
