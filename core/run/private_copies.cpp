#include "core/run/private_copies.h"

#include "core/process/host_launch.h"
#include "core/suite/runner_config.h"

#include <QtConcurrentRun>

namespace atlas {

Expected<std::vector<std::shared_ptr<PrivateCopy>>> moveToPrivateCopies(std::vector<Target>& targets) {
    for (const Target& target : targets) {
        // Before copying what may be any folder at all.
        if (const auto launch = hostLaunch(target, HostPurpose::Run); !launch)
            return launch.error();
        // An error must name the user's own file, and not a copy that is gone by the time it is read.
        if (const auto config = readRunnerConfig(target.assembly); !config)
            return config.error();
    }
    std::vector<QFuture<Expected<std::shared_ptr<PrivateCopy>>>> copying;
    copying.reserve(targets.size());
    for (const Target& target : targets)
        copying.push_back(QtConcurrent::run(PrivateCopy::create, target.assembly, target.install));
    for (auto& copy : copying)
        copy.waitForFinished();

    std::vector<std::shared_ptr<PrivateCopy>> copies;
    for (Target& target : targets) {
        // Taken, so that the pool thread's share of the future cannot keep a copy alive.
        const auto copy = copying[copies.size()].takeResult();
        if (!copy && target.installName.isEmpty())
            return copy.error();
        if (!copy)
            return Error{QString("install '%1': %2").arg(target.installName, copy.error().message)};
        copies.push_back(*copy);
        target.original = std::exchange(target.assembly, (*copy)->assembly());
    }
    return copies;
}

} // namespace atlas
