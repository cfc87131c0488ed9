#pragma once

#include "core/suite/suite.h"

#include <QMap>

#include <compare>
#include <memory>

namespace atlas {

/// Which of a run's suites, on which of its installs. Both count from 0.
struct TargetId {
    int suite = 0;
    int install = 0;
    // clang-tidy 14 takes the 0 in the generated comparison for a pointer.
    auto operator<=>(const TargetId&) const = default; // NOLINT(modernize-use-nullptr)
};

/// How a suite's classes are spread over processes.
enum class Isolation {
    OneAtATime,      ///< One process runs the classes one after the other, in xUnit's order.
    ProcessPerClass, ///< Each class gets a fresh process.
    AsUnderXunit,    ///< One process, in which xUnit overlaps collections as the assembly allows.
};

/// A suite on an install, with all that a process needs in order to run it.
struct Target {
    TargetId id;
    QString installName; ///< Empty where a run has only the install of VINTAGE_STORY.
    QString assembly;    ///< Absolute.
    QString install;     ///< Absolute. Empty for discovery, and for a suite that needs no game.
    QMap<QString, QString> environment;
    Isolation isolation = Isolation::OneAtATime;
    /// When `assembly` is in a private copy, the user's own file: reports and remembered times name that.
    QString original;
    /// Tells the suite from others whose assemblies have the same name, such as "net8.0". Mostly empty.
    QString variant;
    /// Spares a run its discovery, and fixes the scenario indices that its events carry.
    std::shared_ptr<const Suite> suite;

    const QString& reportedAssembly() const { return original.isEmpty() ? assembly : original; }
    /// What results give as their assembly, and so their suite: that path, with the variant in its file name.
    QString resultsAssembly() const;
};

/// The target with this id, which must be among them.
const Target& targetOf(const std::vector<Target>& targets, TargetId id);

/// Whether the Atlas harness lies beside the assembly, so that its classes boot servers.
bool usesHarness(const QString& assembly);

} // namespace atlas
