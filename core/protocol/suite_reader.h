#pragma once

#include "core/base/expected.h"
#include "core/suite/suite.h"

#include <memory>
#include <optional>

namespace atlas {

/// Gathers a host's discovery frames into a suite.
class SuiteReader {
public:
    explicit SuiteReader(QString assembly) : assembly_(std::move(assembly)) {}

    /// The outcome, with the scenarios in the host's order, once `frame` completes it.
    std::optional<Expected<Suite>> read(const QStringList& frame);

private:
    QString assembly_;
    Suite suite_;
    QStringList unloadable_;
    QString droppedExtension_;
};

/// The error for a host's "fatal" frame, or for a "discovered" one that found no test assembly.
std::optional<Error> loadError(const QString& assembly, const QStringList& frame);

/// The error for a host that ended, as `explanation` says, before it had answered.
Error endedWhileLoading(const QString& assembly, const QString& explanation);

/// Sorted as Suite promises.
std::shared_ptr<const Suite> sortedSuite(Suite suite);

} // namespace atlas
