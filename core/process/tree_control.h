#pragma once

#include "core/process/process_tree.h"

#include <optional>

namespace atlas {

/// The platform's hold on a process and its descendants.
class TreeControl {
public:
    virtual ~TreeControl() = default;
    /// Ends all that is left of the tree. Safe at any time, also after the process has ended.
    virtual void kill() = 0;
    /// For ProcessEnd::peakMemory, once the process has ended.
    virtual qint64 peakMemory() = 0;
};

/// Starts `process` so that its write and stdout channels are the program's channel, its stderr channel
/// carries all that the program prints, and the program's own stdin is empty.
std::unique_ptr<TreeControl> startTree(QProcess& process, const Launch& launch);

/// Words for how a process ended, if that was a crash.
std::optional<QString> describeCrash(int code, QProcess::ExitStatus status);

} // namespace atlas
