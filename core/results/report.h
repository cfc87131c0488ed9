#pragma once

#include "core/base/time.h"

#include <QString>
#include <QUuid>

#include <optional>
#include <vector>

namespace atlas {

enum class Outcome { Passed, Failed, Skipped };

/// "passed", "failed" or "skipped".
QString outcomeName(Outcome outcome);

/// As outcomeName, or "absent".
QString presenceName(std::optional<Outcome> outcome);

/// The reverse of outcomeName, in any letter case.
std::optional<Outcome> outcomeNamed(QStringView name);

struct TestResult {
    QString name;      ///< The display name.
    QString className; ///< With its namespace; empty when a report does not say.
    QString method;
    QString assembly;
    Outcome outcome = Outcome::Failed;
    std::optional<Duration> duration; ///< The scenario's own time, without a boot.
    std::optional<Timestamp> start;   ///< From start to end includes any boot.
    std::optional<Timestamp> end;
    QString message; ///< A failure's "Type: message", or a skip's reason.
    QString stack;
    std::optional<QString> output;
    QString serverLog; ///< The path of the log that belongs to a failure.
    /// From the report that it was read from, where results of one name and one id are attempts at one
    /// test. Null in a run of ours, where each result is a row of its own.
    QUuid testId;
};

/// Nothing for a test that is absent.
std::optional<Outcome> outcomeOf(const std::optional<TestResult>& result);

/// Part `index` of `count`, both from 1.
struct Shard {
    int index = 1;
    int count = 1;
    QString split; ///< A hash of how the classes were dealt out, on which a run's shards agree.
    bool operator==(const Shard&) const = default;
};

/// "K/N", with K from 1 to N.
std::optional<Shard> parseShard(const QString& text);

/// The results of one run on one install: what a TRX file holds.
struct Report {
    std::vector<TestResult> results;
    std::optional<Timestamp> start;
    std::optional<Timestamp> finish;
    QString runOutput; ///< Isolation summaries and notes on retried classes.
    /// Set, to the run's error text, when the run failed in a way that no result need show.
    std::optional<QString> runError;
    std::optional<Shard> shard;
    QString install; ///< Written into the run's name where one run gives a report for each install.
};

struct Counts {
    int passed = 0;
    int failed = 0;
    int skipped = 0;

    int total() const { return passed + failed + skipped; }
    void add(Outcome outcome);
    bool operator==(const Counts&) const = default;
};

/// "38 passed, 2 failed", leaving out what is zero.
QString countsText(const Counts& counts);

Counts countOutcomes(const std::vector<TestResult>& results);

/// The part of the run's error that no result shows, if there is one, whether or not results failed too.
/// A failed "<class> (worker failed)" shows the lines of the error that its message repeats.
std::optional<QString> abortCause(const Report& report);

/// The report has an abortCause.
bool isAborted(const Report& report);

/// An assembly's file name without its extension, from a path of any system. Names that differ only in
/// letter case are one suite, since `dotnet test` lowers them.
QString suiteName(const QString& assemblyPath);

/// The class name after its last dot.
QString shortClassName(const QString& className);

} // namespace atlas
