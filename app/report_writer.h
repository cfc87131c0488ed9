#pragma once

#include "app/command.h"
#include "core/state/run_state.h"

namespace atlas {

/// Writes the files that a command's options name, one by one, so that a failure loses only its own.
class ReportWriter {
public:
    using Writer = std::function<Status(const QString& path)>;

    /// With `quietly`, the "written to" lines go to stderr.
    ReportWriter(const Arguments& arguments, Console& console, bool quietly = false)
        : arguments_(arguments), console_(console), quietly_(quietly) {}

    /// If `option` was given: to its path, with `suffix` appended.
    void write(const QString& option, const QString& label, const Writer& writer, const QString& suffix = {});
    /// For --junit and --artifacts.
    void writeWorkerFiles(const RunState& run);

    bool allWritten() const { return allWritten_; }

private:
    const Arguments& arguments_;
    Console& console_;
    const bool quietly_;
    bool allWritten_ = true;
};

} // namespace atlas
