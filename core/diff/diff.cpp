#include "core/diff/diff.h"

#include "core/results/alignment.h"
#include "core/results/run_failure.h"

#include <algorithm>

namespace atlas {
namespace {

bool isDurationShift(std::optional<Duration> before, std::optional<Duration> after) {
    constexpr qint64 leastMilliseconds = 500;
    if (!before || !after)
        return false;
    const qint64 faster = toMilliseconds(std::min(*before, *after));
    const qint64 slower = toMilliseconds(std::max(*before, *after));
    return slower >= 2 * faster && slower - faster >= leastMilliseconds;
}

Bucket bucketOf(const std::optional<TestResult>& before, const std::optional<TestResult>& after) {
    const bool failedBefore = outcomeOf(before) == Outcome::Failed;
    if (!after)
        return Bucket::Vanished;
    if (after->outcome == Outcome::Failed)
        return failedBefore ? Bucket::StillFailing : Bucket::NewFailure;
    if (!before)
        return Bucket::New;
    if (after->outcome == Outcome::Skipped)
        return Bucket::Unchanged;
    if (failedBefore)
        return Bucket::Fixed;
    const bool shifted =
        before->outcome == Outcome::Passed && isDurationShift(before->duration, after->duration);
    return shifted ? Bucket::DurationShift : Bucket::Unchanged;
}

DiffSide sideOf(const Report& report) {
    const auto cause = abortCause(report);
    return {.aborted = cause.has_value(), .abortCause = cause.value_or(""), .ranNothing = ranNothing(report)};
}

} // namespace

bool DiffEntry::differs() const {
    return outcomeOf(baseline) != outcomeOf(candidate);
}

bool DiffEntry::isSlower() const {
    return candidate.value().duration > baseline.value().duration;
}

std::optional<double> DiffEntry::shiftFactor() const {
    const auto [least, most] = std::minmax({toMilliseconds(baseline.value().duration.value()),
                                            toMilliseconds(candidate.value().duration.value())});
    return least == 0 ? std::nullopt : std::optional(double(most) / double(least));
}

int Diff::regressions() const {
    return count(Bucket::NewFailure) + count(Bucket::Vanished);
}

int Diff::differences() const {
    return int(std::ranges::count_if(entries, &DiffEntry::differs));
}

bool Diff::symmetric() const {
    return baseline.problem().isEmpty() && candidate.problem().isEmpty() && differences() == 0;
}

QString DiffSide::problem() const {
    if (ranNothing)
        return "ran nothing";
    return aborted ? "was aborted" : "";
}

Diff diffReports(Report baseline, Report candidate) {
    Diff diff{sideOf(baseline), sideOf(candidate)};
    if (diff.candidate.aborted &&
        (!diff.baseline.aborted || hasNewCause(diff.candidate.abortCause, diff.baseline.abortCause))) {
        candidate.results.push_back(abortedRunResult(candidate).value());
        diff.candidate.tests = -1; // It is not one of the report's tests.
    }
    std::vector<std::vector<TestResult>> sides(2);
    sides[0] = std::move(baseline.results);
    sides[1] = std::move(candidate.results);
    diff.entries.reserve(sides[0].size() + sides[1].size());
    alignResults(std::move(sides), [&diff](AlignedTest& test) {
        std::optional<TestResult>& before = test.results[0];
        std::optional<TestResult>& after = test.results[1];
        diff.baseline.tests += before ? 1 : 0;
        diff.candidate.tests += after ? 1 : 0;
        const Bucket bucket = bucketOf(before, after);
        ++diff.counts.at(size_t(bucket));
        diff.entries.push_back({std::move(test.name), bucket, std::move(before), std::move(after)});
    });
    return diff;
}

} // namespace atlas
