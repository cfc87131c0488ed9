#include "core/base/text.h"
#include "core/diff/diff_formats.h"
#include "core/report/markdown.h"
#include "core/results/alignment.h"

namespace atlas {
namespace {

QString bucketTitle(Bucket bucket) {
    constexpr std::array titles{"New failures", "Fixed",         "Vanished",
                                "New tests",    "Still failing", "Duration shifts"};
    return titles.at(size_t(bucket));
}

QString summaryOf(const Diff& diff) {
    QString summary = "%1 new failure(s), %2 fixed, %3 vanished, %4 new, %5 still failing, "
                      "%6 notable duration shift(s)";
    for (const Bucket bucket : changeBuckets)
        summary = summary.arg(diff.count(bucket));
    return summary;
}

QString verdictOf(const Diff& diff, const DiffFormat& format) {
    if (diffPasses(diff, format))
        return format.symmetric ? "No differences." : "No regressions.";
    if (!format.symmetric)
        return QString("Regressions: %1 (%2 new failure(s), %3 vanished test(s)).")
            .arg(diff.regressions())
            .arg(diff.count(Bucket::NewFailure))
            .arg(diff.count(Bucket::Vanished));
    QStringList causes;
    if (diff.differences() > 0)
        causes += QString("%1 test(s) differ").arg(diff.differences());
    if (!diff.baseline.problem().isEmpty())
        causes += "the baseline " + diff.baseline.problem();
    if (!diff.candidate.problem().isEmpty())
        causes += "the candidate " + diff.candidate.problem();
    return "Not symmetric: " + causes.join("; ") + '.';
}

QString shiftOf(const DiffEntry& entry) {
    const DurationShift shift = entry.shift().value();
    return QString("%1 ms -> %2 ms (%3)").arg(shift.baselineMs).arg(shift.otherMs).arg(shift.text());
}

QString entryLines(const DiffEntry& entry) {
    const QString name = "  " + visibleLine(entry.name);
    const auto withBaseline = [&] {
        return name + " (" + (entry.baseline ? outcomeName(entry.baseline->outcome) : "not") +
               " in baseline)\n";
    };
    switch (entry.bucket) {
    case Bucket::NewFailure:
        return withBaseline() + indentedDetail(firstLine(entry.candidate->message));
    case Bucket::Vanished:
        return withBaseline();
    case Bucket::New:
        return name + " (" + outcomeName(entry.candidate->outcome) + ")\n";
    case Bucket::DurationShift:
        return name + ": " + shiftOf(entry) + '\n';
    case Bucket::NewSkip:
    case Bucket::Unchanged:
        return name + ": " + outcomeName(entry.baseline->outcome) + " -> " +
               outcomeName(entry.candidate->outcome) + '\n';
    case Bucket::Fixed:
    case Bucket::StillFailing:
        break;
    }
    return name + '\n';
}

/// Says how the rows changed, where that is why the gate fails.
QString rowsLine(const DiffEntry& entry, const DiffFormat& format) {
    const bool gates =
        format.symmetric || entry.bucket == Bucket::NewFailure || entry.bucket == Bucket::Vanished;
    if (!gates || !entry.differsInRows())
        return {};
    return indentedDetail("Rows of this name: " + countsText(entry.baselineRows) + " -> " +
                          countsText(entry.candidateRows));
}

struct DiffSection {
    QString title;
    std::vector<const DiffEntry*> entries;
};

/// The buckets that have entries. A symmetric gate adds the changes that no bucket shows.
std::vector<DiffSection> sectionsOf(const Diff& diff, const DiffFormat& format, bool listSkips) {
    std::vector<DiffSection> sections;
    sections.reserve(changeBuckets.size() + 2);
    for (const Bucket bucket : changeBuckets)
        sections.push_back({bucketTitle(bucket)});
    sections.push_back({"Other differences"});
    sections.push_back({"Now skipped"});
    for (const DiffEntry& entry : diff.entries) {
        if (size_t(entry.bucket) < changeBuckets.size())
            sections[size_t(entry.bucket)].entries.push_back(&entry);
        else if (format.symmetric && entry.differs() && !(listSkips && entry.becameSkip()))
            sections[changeBuckets.size()].entries.push_back(&entry);
        if (listSkips && entry.becameSkip())
            sections.back().entries.push_back(&entry);
    }
    std::erase_if(sections, [](const DiffSection& section) { return section.entries.empty(); });
    for (DiffSection& section : sections)
        section.title += QString(" (%1)").arg(section.entries.size());
    return sections;
}

} // namespace

bool diffPasses(const Diff& diff, const DiffFormat& format) {
    return format.symmetric ? diff.symmetric() : diff.regressions() == 0;
}

QString diffText(const Diff& diff, const DiffFormat& format) {
    const auto side = [](const QString& path, const DiffSide& facts) {
        return visibleLine(path) + QString(" (%1 test(s))\n").arg(facts.tests);
    };
    QString text = "Baseline:  " + side(format.baselinePath, diff.baseline) +
                   "Candidate: " + side(format.candidatePath, diff.candidate) +
                   "\nSummary: " + summaryOf(diff) + "\n\n";
    for (const DiffSection& section : sectionsOf(diff, format, false)) {
        text += section.title + ":\n";
        for (const DiffEntry* entry : section.entries)
            text += entryLines(*entry) + rowsLine(*entry, format);
        text += '\n';
    }
    return text + verdictOf(diff, format) + '\n';
}

QString diffMarkdown(const Diff& diff, const DiffFormat& format) {
    Markdown page;
    page.block(QString::fromUtf8(diffPasses(diff, format) ? "## ✅ " : "## ❌ ") + verdictOf(diff, format));
    page.block(summaryOf(diff) + '.');
    if (const int skips = diff.newSkips())
        page.block(QString::fromUtf8("⚠️ %1 test(s) ran before and are skipped now.").arg(skips));
    page.table("Reports", {"Side", "Report", "Tests", "Problem"}, 2, [&](size_t row) {
        const DiffSide& side = row == 0 ? diff.baseline : diff.candidate;
        return QStringList{row == 0 ? "Baseline" : "Candidate",
                           markdownLiteral(row == 0 ? format.baselinePath : format.candidatePath),
                           QString::number(side.tests),
                           (side.problem() + ' ' + markdownLiteral(firstLine(side.abortCause))).trimmed()};
    });
    for (const DiffSection& section : sectionsOf(diff, format, true)) {
        page.table(section.title, {"Test", "Baseline", "Candidate", "Detail"}, section.entries.size(),
                   [&](size_t row) {
                       const DiffEntry& entry = *section.entries[row];
                       const QString message =
                           entry.candidate ? firstLine(entry.candidate->message) : QString();
                       return QStringList{
                           markdownLiteral(entry.name), outcomesText(entry.baseline, entry.baselineRows),
                           outcomesText(entry.candidate, entry.candidateRows),
                           entry.bucket == Bucket::DurationShift ? shiftOf(entry) : markdownLiteral(message)};
                   });
    }
    return page.text();
}

} // namespace atlas
