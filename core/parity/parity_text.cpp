#include "core/base/text.h"
#include "core/parity/parity_formats.h"
#include "core/report/markdown.h"
#include "core/results/alignment.h"

#include <algorithm>

namespace atlas {
namespace {

/// How a user's text is kept from being anything else: on a console, or in Markdown.
using Literal = QString (*)(const QString&);

/// A part of the report, the same for both formats.
struct ParityTable {
    struct Row {
        QStringList cells; ///< The first says what the row is about.
        QStringList notes;
    };
    QString title;
    QStringList header;
    std::vector<Row> rows;
};

QStringList headerFor(const QString& subject, const Parity& parity, Literal literal) {
    QStringList header{subject};
    for (const ParityInstall& install : parity.installs)
        header += literal(install.name);
    return header;
}

ParityTable installsTable(const Parity& parity, Literal literal) {
    ParityTable table{"Installs", {"Install", "Passed", "Failed", "Skipped", "Time"}};
    for (const ParityInstall& install : parity.installs) {
        const Counts& counts = install.counts;
        table.rows.push_back({{literal(install.name) + (table.rows.empty() ? " (baseline)" : ""),
                               QString::number(counts.passed), QString::number(counts.failed),
                               QString::number(counts.skipped), formatSeconds(install.duration)}});
        if (!install.problem.isEmpty())
            table.rows.back().notes += literal(install.problem);
        for (const QString& line : install.retried)
            table.rows.back().notes += literal(line);
    }
    return table;
}

ParityTable scenariosTable(const QString& title, ParityRow::Status status, const Parity& parity,
                           Literal literal) {
    ParityTable table{title, headerFor("Scenario", parity, literal)};
    for (const ParityRow& row : parity.rows) {
        if (row.status != status)
            continue;
        auto& [cells, notes] = table.rows.emplace_back(ParityTable::Row{{literal(row.name)}});
        for (size_t at = 0; at < row.cells.size(); ++at) {
            const std::optional<TestResult>& result = row.cells[at].result;
            const bool timed = result && result->duration && result->outcome != Outcome::Skipped;
            cells += outcomesText(result, row.cells[at].rows) +
                     (timed ? ' ' + formatSeconds(*result->duration) : QString());
            const QString& install = table.header[qsizetype(at) + 1];
            if (row.cells[at].expected)
                notes += install + ", known: " + literal(*row.cells[at].expected);
            if (status != ParityRow::Status::Agrees && result && !firstLine(result->message).isEmpty())
                notes += install + ": " + literal(firstLine(result->message));
        }
    }
    return table;
}

ParityTable shiftsTable(const Parity& parity, Literal literal) {
    ParityTable table{"Duration shifts", headerFor("Scenario", parity, literal)};
    for (const ParityRow& row : parity.rows) {
        if (!row.shifts())
            continue;
        QStringList cells{literal(row.name)};
        for (size_t at = 0; at < row.cells.size(); ++at) {
            const std::optional<TestResult>& result = row.cells[at].result;
            const auto shift = row.shift(at);
            cells += (result && result->duration ? formatSeconds(*result->duration) : "-") +
                     (shift ? " (" + shift->text() + ')' : QString());
        }
        table.rows.push_back({cells});
    }
    return table;
}

ParityTable metricsTable(const Parity& parity, Literal literal) {
    ParityTable table{"Metrics", headerFor("Metric", parity, literal)};
    for (const ParityRow& row : parity.rows) {
        for (const QString& key : row.metricKeys()) {
            QStringList cells{literal(key) + " in " + literal(row.name)};
            for (size_t at = 0; at < row.cells.size(); ++at) {
                const Metrics& metrics = row.cells[at].metrics;
                const auto ratio = at == 0 ? std::nullopt : row.metricRatio(key, at);
                cells += (metrics.contains(key) ? formatMetric(metrics[key]) : "-") +
                         (ratio ? " (" + formatDecimal(*ratio, 2) + "x)" : QString());
            }
            table.rows.push_back({cells});
        }
    }
    return table;
}

std::vector<ParityTable> parityTables(const Parity& parity, Literal literal) {
    using enum ParityRow::Status;
    ParityTable stale{"Stale expectations", {"Entry", "Line"}};
    for (const auto& [entry, cause] : parity.stale)
        stale.rows.push_back({{literal(entry.text()), QString::number(entry.line)}, {cause}});
    ParityTable unreadable{"Metrics left out", {"Not a number such as 12.5"}};
    for (const QString& metric : parity.unreadableMetrics)
        unreadable.rows.push_back({{literal(metric)}});

    std::vector<ParityTable> tables{
        scenariosTable("Divergences", Diverges, parity, literal),
        scenariosTable("Failing on every install", FailsEverywhere, parity, literal),
        scenariosTable("Known divergences", Expected, parity, literal),
        stale,
        scenariosTable("The same on every install", Agrees, parity, literal),
        shiftsTable(parity, literal),
        metricsTable(parity, literal),
        unreadable,
        installsTable(parity, literal)};
    std::erase_if(tables, [](const ParityTable& table) { return table.rows.empty(); });
    for (ParityTable& table : tables)
        table.title += QString(" (%1)").arg(table.rows.size());
    return tables;
}

/// The subject goes last on a console, where names of any length then leave the columns straight.
QString consoleTable(const ParityTable& table) {
    QList<qsizetype> widths;
    for (qsizetype column = 0; column < table.header.size(); ++column) {
        widths += table.header[column].size();
        for (const ParityTable::Row& row : table.rows)
            widths.back() = std::max(widths.back(), row.cells[column].size());
    }
    const auto line = [&widths](const QStringList& cells) {
        QString text = "  ";
        for (qsizetype column = 1; column < cells.size(); ++column)
            text += cells[column].leftJustified(widths[column] + 2);
        return text + cells.front() + '\n';
    };
    QString text = table.title + ":\n" + line(table.header);
    for (const ParityTable::Row& row : table.rows)
        text += line(row.cells) + indentedDetail(row.notes.join('\n'));
    return text;
}

QString verdictWith(const Parity& parity, Literal literal) {
    using enum ParityRow::Status;
    QStringList parts;
    const auto mention = [&parts](qsizetype count, const char* what) {
        if (count > 0)
            parts += QString::number(count) + ' ' + what;
    };
    if (parity.holds() && parity.rows.empty())
        parts += "this shard has no scenarios";
    mention(parity.count(Diverges), "scenario(s) diverge");
    mention(parity.count(FailsEverywhere), "scenario(s) fail on every install");
    for (const ParityInstall& install : parity.installs) {
        if (!install.problem.isEmpty())
            parts += literal(install.name) + ' ' + install.problem.section(':', 0, 0);
    }
    mention(parity.holds() ? parity.count(Agrees) : 0, "scenario(s) agree");
    mention(parity.count(Expected), "known divergence(s)");
    mention(qsizetype(parity.stale.size()), "stale expectation(s)");
    return (parity.holds() ? "Parity holds: " : "Parity is broken: ") + parts.join(", ") + '.';
}

} // namespace

QString parityVerdict(const Parity& parity) {
    return verdictWith(parity, visibleLine);
}

QString parityText(const Parity& parity) {
    QString text;
    for (const ParityTable& table : parityTables(parity, visibleLine))
        text += consoleTable(table) + '\n';
    return text + parityVerdict(parity) + '\n';
}

QString parityMarkdown(const Parity& parity) {
    Markdown page;
    page.block(QString::fromUtf8(parity.holds() ? "## ✅ " : "## ❌ ") + verdictWith(parity, markdownLiteral));
    for (const ParityTable& table : parityTables(parity, markdownLiteral)) {
        const bool hasNotes =
            std::ranges::any_of(table.rows, [](const auto& row) { return !row.notes.isEmpty(); });
        const auto with = [hasNotes](const QStringList& cells, const QString& notes) {
            return hasNotes ? cells + QStringList{notes} : cells;
        };
        page.table(table.title, with(table.header, "Notes"), table.rows.size(), [&](size_t row) {
            return with(table.rows[row].cells, table.rows[row].notes.join("<br>"));
        });
    }
    return page.text();
}

} // namespace atlas
