#pragma once

#include "core/results/duration_shift.h"

#include <array>

namespace atlas {

enum class Bucket { NewFailure, Fixed, Vanished, New, StillFailing, DurationShift, NewSkip, Unchanged };

/// The buckets of the console report and of JSON, in their order.
inline constexpr std::array changeBuckets{Bucket::NewFailure, Bucket::Fixed,        Bucket::Vanished,
                                          Bucket::New,        Bucket::StillFailing, Bucket::DurationShift};

struct DiffEntry {
    QString name;
    Bucket bucket = Bucket::Unchanged;
    std::optional<TestResult> baseline; ///< Nothing where the test is absent.
    std::optional<TestResult> candidate;
    Counts baselineRows; ///< More than one where rows of a theory share a name.
    Counts candidateRows;

    /// Its outcome, its presence or its rows differ, in either direction.
    bool differs() const { return baselineRows != candidateRows; }
    /// It differs in a way that only its rows explain, and not its two outcomes.
    bool differsInRows() const;
    /// It, or one of its rows, ran before and is skipped now.
    bool becameSkip() const;
    std::optional<DurationShift> shift() const;
};

struct DiffSide {
    int tests = 0; ///< After equal identities have merged.
    bool aborted = false;
    QString abortCause;
    bool ranNothing = false; ///< It has no results, and is not an empty shard.

    /// "ran nothing", "was aborted" or empty.
    QString problem() const;
};

struct Diff {
    DiffSide baseline;
    DiffSide candidate;
    /// Every test of either side, sorted by name, and "(run aborted)" if the candidate's abort is new.
    std::vector<DiffEntry> entries;
    std::array<int, size_t(Bucket::Unchanged) + 1> counts{}; ///< By bucket.

    int count(Bucket bucket) const { return counts.at(size_t(bucket)); }
    /// New failures and vanished tests: what `diff` gates on.
    int regressions() const;
    /// Tests whose outcome, presence or rows differ.
    int differences() const;
    /// Tests that became skips, in whole or in part.
    int newSkips() const;
    /// What `diff --symmetric` asks: no differences, and neither side empty or aborted.
    bool symmetric() const;
};

/// Move the reports in where they are not needed afterwards.
Diff diffReports(Report baseline, Report candidate);

} // namespace atlas
