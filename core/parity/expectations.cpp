#include "core/parity/expectations.h"

#include "core/base/files.h"

#include <QHash>

#include <algorithm>

namespace atlas {
namespace {

Error errorOnLine(int line, const QString& cause) {
    return {QString("line %1: %2").arg(line).arg(cause)};
}

/// Splits at the first outcome word after the first word: names of installs and scenarios may hold spaces.
std::optional<Expectation> parseEntry(QStringView line) {
    const auto isSpace = [](QChar c) { return c.isSpace(); };
    for (const auto* end = std::ranges::find_if(line, isSpace); end != line.end();) {
        const auto* start = std::find_if_not(end, line.end(), isSpace);
        end = std::find_if(start, line.end(), isSpace);
        const auto* star = std::find(start, end, '*');
        const QStringView word(start, star);
        const int rows = star == end ? 1 : QStringView(star + 1, end).toInt();
        const auto outcome = outcomeNamed(word);
        if (end != line.end() && rows > 0 &&
            (outcome || word.compare(presenceName({}), Qt::CaseInsensitive) == 0))
            return Expectation{.scenario = QStringView(end, line.end()).trimmed().toString(),
                               .install = QStringView(line.begin(), start).trimmed().toString(),
                               .outcome = outcome,
                               .rows = rows};
    }
    return std::nullopt;
}

Status checkEntries(const std::vector<Expectation>& entries) {
    QHash<QStringList, int> lines;
    for (const Expectation& entry : entries) {
        if (entry.reason.isEmpty())
            return errorOnLine(entry.line, "this entry needs its reason, indented, on the next line");
        int& first = lines[{entry.install.toCaseFolded(), entry.scenario, presenceName(entry.outcome)}];
        if (first != 0)
            return errorOnLine(
                entry.line, QString("line %1 already names this scenario, install and outcome").arg(first));
        first = entry.line;
    }
    return {};
}

} // namespace

QString Expectation::outcomeWord() const {
    return presenceName(outcome) + (rows == 1 ? QString() : '*' + QString::number(rows));
}

QString Expectation::text() const {
    return install + ' ' + outcomeWord() + ' ' + scenario;
}

Expected<std::vector<Expectation>> parseExpectations(const QString& text) {
    std::vector<Expectation> entries;
    int number = 0;
    for (const QString& line : QString(text).replace("\r\n", "\n").replace('\r', '\n').split('\n')) {
        ++number;
        const QString content = line.trimmed();
        if (content.isEmpty() || line.startsWith('#'))
            continue;
        if (line.front().isSpace()) {
            if (entries.empty())
                return errorOnLine(number, "an indented line is a reason, but no entry stands above it");
            QString& reason = entries.back().reason;
            reason += reason.isEmpty() ? content : ' ' + content;
        } else if (auto entry = parseEntry(content)) {
            entry->line = number;
            entries.push_back(std::move(*entry));
        } else {
            return errorOnLine(number,
                               "expected 'INSTALL OUTCOME SCENARIO', the outcome being passed, failed, "
                               "skipped or absent, or such as failed*3 for rows; a reason is indented");
        }
    }
    if (const Status valid = checkEntries(entries); !valid)
        return valid.error();
    return entries;
}

Expected<std::vector<Expectation>> readExpectations(const QString& path) {
    const auto text = path.isEmpty() ? QString() : readTextFile(path);
    if (!text)
        return text.error();
    auto entries = parseExpectations(*text);
    if (!entries)
        return Error{QString("'%1', %2").arg(path, entries.error().message)};
    return entries;
}

} // namespace atlas
