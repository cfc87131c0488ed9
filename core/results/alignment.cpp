#include "core/results/alignment.h"

#include <QStringList>

#include <algorithm>
#include <span>

namespace atlas {
namespace {

struct Occurrence {
    QStringView identity;
    TestResult* result = nullptr;
    size_t report = 0;
};

void sortByIdentity(std::vector<Occurrence>& occurrences) {
    std::ranges::stable_sort(occurrences, [](const Occurrence& a, const Occurrence& b) {
        return a.identity.compare(b.identity) < 0;
    });
}

template <typename Visit>
void forEachIdentity(std::vector<Occurrence>& sorted, Visit visit) {
    for (auto first = sorted.begin(); first != sorted.end();) {
        const auto last = std::find_if(first + 1, sorted.end(), [&](const Occurrence& next) {
            return next.identity != first->identity;
        });
        visit(std::span(first, last));
        first = last;
    }
}

/// One report has this name in two classes, and the class of each of its results is known.
bool needsClass(std::span<Occurrence> sameName) {
    const auto twoClasses = [](const Occurrence& a, const Occurrence& b) {
        return a.report == b.report && a.result->className != b.result->className;
    };
    return std::ranges::adjacent_find(sameName, twoClasses) != sameName.end() &&
           std::ranges::none_of(sameName,
                                [](const Occurrence& one) { return one.result->className.isEmpty(); });
}

int precedence(Outcome outcome) {
    return outcome == Outcome::Failed ? 2 : outcome == Outcome::Passed ? 1 : 0;
}

void mergeInto(std::optional<TestResult>& kept, TestResult& next) {
    if (!kept || precedence(next.outcome) > precedence(kept->outcome)) {
        kept = std::move(next);
    } else if (next.outcome == kept->outcome) {
        kept->duration = std::max(kept->duration, next.duration);
        if (kept->message.isEmpty() && !next.message.isEmpty()) {
            kept->message = next.message;
            kept->stack = next.stack;
        }
    }
}

} // namespace

std::vector<AlignedTest> alignResults(std::vector<std::vector<TestResult>> reports) {
    std::vector<Occurrence> occurrences;
    for (size_t report = 0; report < reports.size(); ++report) {
        for (TestResult& result : reports[report])
            occurrences.push_back({result.name, &result, report});
    }
    sortByIdentity(occurrences);

    QStringList qualifiedNames;
    forEachIdentity(occurrences, [&](std::span<Occurrence> sameName) {
        if (!needsClass(sameName))
            return;
        for (Occurrence& one : sameName)
            one.identity = qualifiedNames.emplace_back(one.result->className + '.' + one.result->name);
    });
    if (!qualifiedNames.isEmpty())
        sortByIdentity(occurrences);

    std::vector<AlignedTest> tests;
    forEachIdentity(occurrences, [&](std::span<Occurrence> same) {
        const Occurrence& first = same.front();
        AlignedTest& test = tests.emplace_back();
        test.name = first.identity == first.result->name ? first.result->name : first.identity.toString();
        test.results.resize(reports.size());
        for (const Occurrence& one : same)
            mergeInto(test.results[one.report], *one.result);
    });
    return tests;
}

std::optional<Outcome> outcomeOf(const std::optional<TestResult>& result) {
    return result ? std::optional(result->outcome) : std::nullopt;
}

QString presenceName(std::optional<Outcome> outcome) {
    return outcome ? outcomeName(*outcome) : QStringLiteral("absent");
}

std::optional<Outcome> outcomeNamed(QStringView name) {
    for (const Outcome outcome : {Outcome::Passed, Outcome::Failed, Outcome::Skipped}) {
        if (name.compare(outcomeName(outcome), Qt::CaseInsensitive) == 0)
            return outcome;
    }
    return std::nullopt;
}

} // namespace atlas
