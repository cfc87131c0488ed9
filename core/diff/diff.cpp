#include "core/diff/diff.h"

#include "core/results/alignment.h"
#include "core/results/run_failure.h"

#include <algorithm>

namespace atlas {
namespace {

Bucket bucketOf(const DiffEntry& entry) {
    const Counts& before = entry.baselineRows;
    const Counts& after = entry.candidateRows;
    if (after.failed > before.failed)
        return Bucket::NewFailure;
    if (after.total() < before.total())
        return Bucket::Vanished;
    if (!entry.baseline)
        return Bucket::New;
    if (after.failed > 0)
        return Bucket::StillFailing;
    if (before.failed > 0 && after.passed > 0)
        return Bucket::Fixed;
    if (entry.shift())
        return Bucket::DurationShift;
    return entry.becameSkip() ? Bucket::NewSkip : Bucket::Unchanged;
}

DiffSide sideOf(const Report& report) {
    const auto cause = abortCause(report);
    return {.aborted = cause.has_value(), .abortCause = cause.value_or(""), .ranNothing = ranNothing(report)};
}

} // namespace

bool DiffEntry::differsInRows() const {
    return baseline && candidate && differs() &&
           (baseline->outcome == candidate->outcome || bucket == Bucket::Vanished);
}

bool DiffEntry::becameSkip() const {
    return candidateRows.skipped > baselineRows.skipped &&
           candidateRows.passed + candidateRows.failed < baselineRows.passed + baselineRows.failed;
}

std::optional<DurationShift> DiffEntry::shift() const {
    return durationShift(baseline, baselineRows, candidate, candidateRows);
}

int Diff::regressions() const {
    return count(Bucket::NewFailure) + count(Bucket::Vanished);
}

int Diff::differences() const {
    return int(std::ranges::count_if(entries, &DiffEntry::differs));
}

int Diff::newSkips() const {
    return int(std::ranges::count_if(entries, &DiffEntry::becameSkip));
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
        AlignedSide& before = test.sides[0];
        AlignedSide& after = test.sides[1];
        diff.baseline.tests += before.result ? 1 : 0;
        diff.candidate.tests += after.result ? 1 : 0;
        DiffEntry& entry = diff.entries.emplace_back();
        entry.name = std::move(test.name);
        entry.baseline = std::move(before.result);
        entry.candidate = std::move(after.result);
        entry.baselineRows = before.rows;
        entry.candidateRows = after.rows;
        entry.bucket = bucketOf(entry);
        ++diff.counts.at(size_t(entry.bucket));
    });
    return diff;
}

} // namespace atlas
