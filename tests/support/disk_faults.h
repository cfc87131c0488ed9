#pragma once

#include "tests/support/program.h"

#include <csignal>
#include <memory>
#include <sys/resource.h>
#include <unistd.h>

namespace atlas::test {

/// Until what it returns is destroyed, this process can write only a few bytes to any file.
inline std::shared_ptr<void> fillTheDisk() {
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit fewBytes{12, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &fewBytes);
    return {nullptr, [before](void*) { setrlimit(RLIMIT_FSIZE, &before); }};
}

/// Likewise, it can read but not write below `folder`.
inline std::shared_ptr<void> protect(const QString& folder) {
    constexpr uid_t nobody = 65534;
    const uid_t user = geteuid();
    // Permissions do not hold root back.
    if (runProgram("chmod", {"-R", "a=rX", folder}).exitCode != 0 || seteuid(user == 0 ? nobody : user) != 0)
        qFatal("%s cannot be made read-only.", qPrintable(folder));
    return {nullptr, [folder, user](void*) {
                if (seteuid(user) != 0 || runProgram("chmod", {"-R", "u+w", folder}).exitCode != 0)
                    qFatal("%s stays read-only.", qPrintable(folder));
            }};
}

} // namespace atlas::test
