#include "gui/compare/sheet.h"

#include "core/base/text.h"

#include <QCoreApplication>

#include <algorithm>

namespace atlas::gui {

class SheetWording {
    Q_DECLARE_TR_FUNCTIONS(SheetWording)
public:
    static QStringList diffSides() { return {tr("Baseline"), tr("Candidate")}; }

    /// By Bucket.
    static std::vector<SheetGroup> diffGroups() {
        return {{{tr("New failures"), "failed", Tone::Bad}},
                {.look = {tr("Fixed"), "passed", Tone::Good}, .hidesAtZero = true},
                {{tr("Vanished"), "vanished", Tone::Violet}},
                {.look = {tr("New tests"), "new", Tone::Accent}, .hidesAtZero = true},
                {.look = {tr("Still failing"), "still-failing", Tone::Orange}, .hidesAtZero = true},
                {.look = {tr("Duration shifts"), "shift", Tone::Teal}, .hidesAtZero = true},
                {.look = {tr("Now skipped"), "skipped", Tone::Warning}, .hidesAtZero = true},
                {{tr("Unchanged"), "unchanged", Tone::Muted}}};
    }

    enum ParityGroup { Diverges, FailsEverywhere, Known, Stale, Shifts, Agrees };
    static std::vector<SheetGroup> parityGroups() {
        return {{{tr("Diverges"), "failed", Tone::Bad}},
                {{tr("Fails everywhere"), "still-failing", Tone::Orange}},
                {{tr("Known"), "info", Tone::Violet}},
                {.look = {tr("Stale entries"), "warning", Tone::Warning}, .hidesAtZero = true},
                {.look = {tr("Duration shifts"), "shift", Tone::Teal}, .hidesAtZero = true},
                {{tr("Agrees"), "passed", Tone::Good}}};
    }

    static QString ofShift(const DurationShift& shift) {
        if (const auto factor = shift.factor())
            return (shift.isSlower() ? tr("%1x slower") : tr("%1x faster")).arg(formatDecimal(*factor, 1));
        return shift.isSlower() ? tr("slower") : tr("faster");
    }

    static QString ofChange(const DiffEntry& entry) {
        if (entry.differsInRows()) {
            const Counts& before = entry.baselineRows;
            const Counts& after = entry.candidateRows;
            if (before.failed != after.failed)
                return tr("failing rows: %1 → %2").arg(before.failed).arg(after.failed);
            if (before.total() != after.total())
                return tr("rows: %1 → %2").arg(before.total()).arg(after.total());
            return tr("skipped rows: %1 → %2").arg(before.skipped).arg(after.skipped);
        }
        if (const auto shift = entry.shift())
            return ofShift(*shift);
        return entry.bucket == Bucket::Unchanged && entry.differs() ? tr("outcome differs") : QString();
    }

    static QString ofStale(const StaleExpectation& stale) {
        return tr("Line %1: %2").arg(stale.expectation.line).arg(stale.cause);
    }
};

namespace {

const TestResult* pointerTo(const std::optional<TestResult>& result) {
    return result ? &*result : nullptr;
}

Metrics metricsOf(const std::optional<TestResult>& result) {
    return result && result->output ? parseMetrics(*result->output) : Metrics();
}

/// The reason of a known divergence, else what went wrong, and then any shifts.
QString noteOn(const ParityRow& row, const Parity& parity) {
    QStringList notes;
    for (const ParityCell& cell : row.cells) {
        if (row.status == ParityRow::Status::Expected && cell.expected)
            notes += *cell.expected;
        else if (row.status != ParityRow::Status::Agrees && cell.result && !cell.expected)
            notes += firstLine(cell.result->message.left(1000));
    }
    for (size_t install = 1; install < row.cells.size(); ++install) {
        if (const auto shift = row.shift(install))
            notes += (row.cells.size() > 2 ? parity.installs[install].name + ": " : QString()) +
                     SheetWording::ofShift(*shift);
    }
    notes.removeAll(QString());
    notes.removeDuplicates();
    return notes.join("; ");
}

SheetWording::ParityGroup parityGroupOf(const ParityRow& row) {
    switch (row.status) {
    case ParityRow::Status::Diverges:
        return SheetWording::Diverges;
    case ParityRow::Status::FailsEverywhere:
        return SheetWording::FailsEverywhere;
    case ParityRow::Status::Expected:
        return SheetWording::Known;
    case ParityRow::Status::Agrees:
        break;
    }
    return row.shifts() ? SheetWording::Shifts : SheetWording::Agrees;
}

/// The stale entries are numbered after the scenarios.
SheetRow parityRowAt(const Parity& parity, size_t at) {
    if (at >= parity.rows.size()) {
        const StaleExpectation& stale = parity.stale[at - parity.rows.size()];
        return {.note = SheetWording::ofStale(stale), .staleEntry = &stale.expectation};
    }
    SheetRow row{.note = noteOn(parity.rows[at], parity), .ofParity = &parity.rows[at]};
    for (const ParityCell& cell : parity.rows[at].cells)
        row.cells.push_back({pointerTo(cell.result), cell.rows, cell.expected.value_or(QString())});
    return row;
}

} // namespace

bool Sheet::add(size_t group, const SheetLine& line, const QStringList& searched) {
    ++groups[group].total;
    const bool found = std::ranges::all_of(
        searched, [&](const QString& word) { return line.name.contains(word, Qt::CaseInsensitive); });
    if (found)
        groups[group].lines.push_back(line);
    return found;
}

void Sheet::addMetrics(const QString& test, const std::vector<Metrics>& bySide) {
    Metrics all;
    for (const Metrics& side : bySide)
        all.insert(side);
    for (const QString& key : all.keys()) {
        SheetMetric& metric = metrics.emplace_back(SheetMetric{test, key});
        for (const Metrics& side : bySide)
            metric.values.push_back(side.contains(key) ? std::optional(side[key]) : std::nullopt);
    }
}

Sheet sheetOf(const std::shared_ptr<const Diff>& diff, const QStringList& searched) {
    Sheet sheet{.diff = diff, .sides = SheetWording::diffSides(), .groups = SheetWording::diffGroups()};
    for (int at = 0; const DiffEntry& entry : diff->entries) {
        if (sheet.add(size_t(entry.bucket), {entry.name, at++}, searched))
            sheet.addMetrics(entry.name, {metricsOf(entry.baseline), metricsOf(entry.candidate)});
    }
    sheet.row = [diff](int at) {
        const DiffEntry& entry = diff->entries[size_t(at)];
        return SheetRow{{{pointerTo(entry.baseline), entry.baselineRows},
                         {pointerTo(entry.candidate), entry.candidateRows}},
                        SheetWording::ofChange(entry)};
    };
    return sheet;
}

Sheet sheetOf(const std::shared_ptr<const Parity>& parity, const QStringList& searched) {
    Sheet sheet{.parity = parity, .groups = SheetWording::parityGroups()};
    for (const ParityInstall& install : parity->installs)
        sheet.sides += visibleLine(install.name);
    int at = 0;
    for (const ParityRow& row : parity->rows) {
        if (!sheet.add(parityGroupOf(row), {row.name, at++}, searched))
            continue;
        std::vector<Metrics> bySide(row.cells.size());
        std::ranges::transform(row.cells, bySide.begin(), &ParityCell::metrics);
        sheet.addMetrics(row.name, bySide);
    }
    for (const StaleExpectation& stale : parity->stale)
        sheet.add(SheetWording::Stale, {stale.expectation.text(), at++}, searched);
    std::ranges::sort(sheet.groups[SheetWording::Stale].lines, {}, &SheetLine::name);
    std::ranges::stable_sort(sheet.metrics, {}, &SheetMetric::test);
    sheet.row = [parity](int row) { return parityRowAt(*parity, size_t(row)); };
    return sheet;
}

} // namespace atlas::gui
