#include "core/repository/repository_targets.h"

#include "core/results/report.h"

namespace atlas {

std::vector<Target> targetsOf(const std::vector<BuiltSuite>& suites,
                              const std::vector<NamedInstall>& installs) {
    std::vector<Target> targets;
    for (size_t suite = 0; suite < suites.size(); ++suite) {
        for (size_t install = 0; install < installs.size(); ++install) {
            Target& target = targets.emplace_back(Target{
                .id = {int(suite), int(install)},
                .installName = installs[install].name,
                .assembly = suites[suite].assembly,
                .install = installs[install].path,
                .environment = suites[suite].environment,
                .isolation = suites[suite].hasHarness ? Isolation::ProcessPerClass : Isolation::AsUnderXunit,
                .variant = suites[suite].variant});
            target.environment.insert(installs[install].environment);
        }
    }
    return targets;
}

QString labelOf(const BuiltSuite& suite) {
    return suiteName(suite.assembly) + (suite.variant.isEmpty() ? QString() : " (" + suite.variant + ')');
}

} // namespace atlas
