#include "core/results/alignment.h"

#include "core/base/concurrent.h"
#include "core/results/suites.h"

#include <QHash>

#include <algorithm>
#include <span>

namespace atlas {
namespace {

struct Occurrence {
    QStringView identity;
    TestResult* result = nullptr;
    size_t report = 0;
};

constexpr auto byIdentity = [](const Occurrence& a, const Occurrence& b) {
    return a.identity.compare(b.identity) < 0;
};

/// One report's occurrences, and the text that their identities view.
struct Listing {
    std::vector<Occurrence> occurrences;
    QString names;

    /// Lays the names end to end in their order, since comparing scattered ones waits on memory.
    void packNames() {
        qsizetype length = 0;
        for (const Occurrence& one : occurrences)
            length += one.identity.size();
        QString packed(length, Qt::Uninitialized);
        QChar* next = packed.data();
        for (Occurrence& one : occurrences) {
            QChar* const end = std::ranges::copy(one.identity, next).out;
            one.identity = QStringView(std::exchange(next, end), end);
        }
        names = std::move(packed);
    }
};

std::vector<Listing> sortedListings(std::vector<std::vector<TestResult>>& reports) {
    std::vector<Listing> listings(reports.size());
    const bool large = !reports.empty() && reports.front().size() > 2000;
    forEachItem(listings, large, [&](Listing& listing) {
        const auto report = size_t(&listing - listings.data());
        listing.occurrences.reserve(reports[report].size());
        for (TestResult& result : reports[report])
            listing.occurrences.push_back({result.name, &result, report});
        listing.packNames();
        std::ranges::stable_sort(listing.occurrences, byIdentity);
        listing.packNames();
    });
    return listings;
}

/// By name, then by report, then as each report lists them.
std::vector<Occurrence> mergedOccurrences(const std::vector<Listing>& listings) {
    std::vector<Occurrence> all;
    for (const Listing& listing : listings) {
        std::vector<Occurrence> merged(all.size() + listing.occurrences.size());
        std::ranges::merge(all, listing.occurrences, merged.begin(), byIdentity);
        all = std::move(merged);
    }
    return all;
}

template <typename Visit>
void forEachIdentity(std::span<Occurrence> sorted, Visit visit) {
    for (auto first = sorted.begin(); first != sorted.end();) {
        const auto last = std::find_if(first + 1, sorted.end(), [&](const Occurrence& next) {
            return next.identity != first->identity;
        });
        visit(std::span(first, last));
        first = last;
    }
}

/// Whether one report has two results that `differ` in `field`, and no result lacks that field.
template <typename Differ>
bool isAmbiguous(std::span<Occurrence> same, QString TestResult::*field, Differ differ) {
    const auto twoInOneReport = [&](const Occurrence& a, const Occurrence& b) {
        return a.report == b.report && a.result->*field != b.result->*field && differ(*a.result, *b.result);
    };
    return std::ranges::adjacent_find(same, twoInOneReport) != same.end() &&
           std::ranges::none_of(same,
                                [field](const Occurrence& one) { return (one.result->*field).isEmpty(); });
}

void qualifyBySuite(std::span<Occurrence> same, QStringList& names) {
    const auto twoSuites = [](const TestResult& a, const TestResult& b) {
        return suiteKey(a) != suiteKey(b);
    };
    if (!isAmbiguous(same, &TestResult::assembly, twoSuites))
        return;
    // Each suite gets one spelling. The least is the one with capitals, where a report has kept them.
    QHash<QString, QString> spellings;
    for (const Occurrence& one : same) {
        QString& spelling = spellings[suiteKey(*one.result)];
        const QString own = suiteName(one.result->assembly);
        spelling = spelling.isEmpty() ? own : std::min(spelling, own);
    }
    for (Occurrence& one : same)
        one.identity =
            names.emplace_back(qualifiedBySuite(spellings[suiteKey(*one.result)], one.identity.toString()));
}

/// Puts the class before a name that needs it, and then the suite. `names` keeps the new identities' text.
void qualify(std::span<Occurrence> sameName, QStringList& names) {
    if (!isAmbiguous(sameName, &TestResult::className, [](const auto&, const auto&) { return true; }))
        return qualifyBySuite(sameName, names);
    for (Occurrence& one : sameName)
        one.identity = names.emplace_back(one.result->className + '.' + one.result->name);
    std::ranges::stable_sort(sameName, byIdentity);
    forEachIdentity(sameName, [&names](std::span<Occurrence> same) { qualifyBySuite(same, names); });
}

/// Results are taken in order of name, far from the order they lie in. Asking early hides the wait for
/// memory.
void prefetch([[maybe_unused]] const TestResult* result) {
#ifdef __GNUC__
    constexpr size_t cacheLine = 64;
    for (size_t at = 0; at <= sizeof(TestResult); at += cacheLine)
        __builtin_prefetch(reinterpret_cast<const char*>(result) + at);
#endif
}

int precedence(Outcome outcome) {
    return outcome == Outcome::Failed ? 2 : outcome == Outcome::Passed ? 1 : 0;
}

void mergeInto(AlignedSide& side, TestResult& next) {
    side.rows.add(next.outcome);
    if (!side.result) {
        side.result = std::move(next);
        return;
    }
    TestResult& kept = *side.result;
    const bool replaces = precedence(next.outcome) > precedence(kept.outcome);
    if (const auto& output = replaces ? kept.output : next.output)
        side.otherOutputs += *output;
    if (replaces) {
        kept = std::move(next);
    } else if (next.outcome == kept.outcome) {
        kept.duration = std::max(kept.duration, next.duration);
        if (kept.message.isEmpty() && !next.message.isEmpty()) {
            kept.message = next.message;
            kept.stack = next.stack;
        }
    }
}

/// Counts the attempts of one test id as one row. But some producers give all rows one id, so a report with
/// a single id keeps each result as a row when another report shows that this test has rows.
void mergeAttempts(std::span<Occurrence> same, std::vector<AlignedSide>& sides) {
    std::vector<Counts> rows(sides.size());
    QHash<std::pair<size_t, QUuid>, Outcome> worst;
    for (const auto& [identity, result, report] : same) {
        const std::pair key(report, result->testId);
        if (result->testId.isNull())
            rows[report].add(result->outcome);
        else
            worst[key] =
                std::ranges::max(worst.value(key, Outcome::Skipped), result->outcome, {}, precedence);
    }
    for (const auto& [key, outcome] : worst.asKeyValueRange())
        rows[key.first].add(outcome);
    const bool hasRows = std::ranges::any_of(rows, [](const Counts& counts) { return counts.total() > 1; });
    for (size_t report = 0; report < sides.size(); ++report) {
        if (!hasRows || rows[report].total() > 1)
            sides[report].rows = rows[report];
    }
}

} // namespace

QString outcomesText(const std::optional<TestResult>& result, const Counts& rows) {
    return rows.total() > 1 ? countsText(rows) : presenceName(outcomeOf(result));
}

void alignResults(std::vector<std::vector<TestResult>> reports,
                  const std::function<void(AlignedTest&)>& take) {
    const std::vector<Listing> listings = sortedListings(reports);
    std::vector<Occurrence> occurrences = mergedOccurrences(listings);
    QStringList qualifiedNames;
    forEachIdentity(occurrences, [&](std::span<Occurrence> sameName) { qualify(sameName, qualifiedNames); });
    if (!qualifiedNames.isEmpty())
        std::ranges::stable_sort(occurrences, byIdentity);

    AlignedTest test;
    forEachIdentity(occurrences, [&](std::span<Occurrence> same) {
        test.name = same.front().identity.toString();
        test.sides.clear();
        test.sides.resize(reports.size());
        for (const Occurrence& one : same) {
            constexpr ptrdiff_t ahead = 16;
            if (&occurrences.back() - &one >= ahead)
                prefetch((&one)[ahead].result);
            mergeInto(test.sides[one.report], *one.result);
        }
        if (std::ranges::any_of(test.sides, [](const AlignedSide& side) { return side.rows.total() > 1; }))
            mergeAttempts(same, test.sides);
        take(test);
    });
}

} // namespace atlas
