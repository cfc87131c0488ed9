#pragma once

#include "core/diff/diff.h"
#include "core/parity/parity.h"
#include "gui/style/state.h"

#include <memory>

namespace atlas::gui {

/// A test on one side. It points into its sheet.
struct SheetCell {
    const TestResult* result = nullptr; ///< Null where the test is absent.
    Counts rows;
    QString known; ///< Why this outcome is accepted, if it is.
};

struct SheetRow {
    std::vector<SheetCell> cells; ///< By side; none for a stale entry.
    QString note;
    const ParityRow* ofParity = nullptr;
    const Expectation* staleEntry = nullptr;
};

struct SheetLine {
    QString name;
    int row = 0; ///< For Sheet::row.
};

struct SheetGroup {
    Look look;
    std::vector<SheetLine> lines; ///< Sorted by name, less those that the search leaves out.
    int total = 0;                ///< Whatever the search.
    bool hidesAtZero = false;     ///< Its count above the table shows only when it has rows.
};

struct SheetMetric {
    QString test;
    QString key;
    std::vector<std::optional<double>> values; ///< By side.
};

/// A diff or a parity, laid out for the page. Any thread can make one, and it never changes.
struct Sheet {
    std::shared_ptr<const Diff> diff; ///< Either this or `parity` is set.
    std::shared_ptr<const Parity> parity;
    QStringList sides;              ///< Their names, the baseline first.
    std::vector<SheetGroup> groups; ///< The last holds the tests in which nothing differs.
    std::vector<SheetMetric> metrics;
    std::function<SheetRow(int)> row;

    /// Counts a row in its group, and lists it there if its name has all the words of the search.
    bool add(size_t group, const SheetLine& line, const QStringList& searched);
    void addMetrics(const QString& test, const std::vector<Metrics>& bySide);
};

Sheet sheetOf(const std::shared_ptr<const Diff>& diff, const QStringList& searched);
Sheet sheetOf(const std::shared_ptr<const Parity>& parity, const QStringList& searched);

} // namespace atlas::gui
