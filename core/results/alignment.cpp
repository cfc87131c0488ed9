#include "core/results/alignment.h"

#include "core/base/concurrent.h"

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

void alignResults(std::vector<std::vector<TestResult>> reports,
                  const std::function<void(AlignedTest&)>& take) {
    const std::vector<Listing> listings = sortedListings(reports);
    std::vector<Occurrence> occurrences = mergedOccurrences(listings);
    QStringList qualifiedNames;
    forEachIdentity(occurrences, [&](std::span<Occurrence> sameName) {
        if (!needsClass(sameName))
            return;
        for (Occurrence& one : sameName)
            one.identity = qualifiedNames.emplace_back(one.result->className + '.' + one.result->name);
    });
    if (!qualifiedNames.isEmpty())
        std::ranges::stable_sort(occurrences, byIdentity);

    AlignedTest test;
    forEachIdentity(occurrences, [&](std::span<Occurrence> same) {
        test.name = same.front().identity.toString();
        test.results.assign(reports.size(), std::nullopt);
        for (const Occurrence& one : same) {
            constexpr ptrdiff_t ahead = 16;
            if (&occurrences.back() - &one >= ahead)
                prefetch((&one)[ahead].result);
            mergeInto(test.results[one.report], *one.result);
        }
        take(test);
    });
}

} // namespace atlas
