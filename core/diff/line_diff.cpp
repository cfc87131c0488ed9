#include "core/diff/line_diff.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace atlas {
namespace {

std::vector<QString> withoutWhatVaries(const QStringList& lines) {
    // A time without a date counts only at a line's start or in brackets; elsewhere it may be a measurement.
    static const QRegularExpression timestamp(
        R"((?:\b\d{1,4}[-./]\d{1,2}[-./]\d{1,4},?[ T]|^|(?<=\[)))"
        R"(\d{1,2}:\d\d:\d\d(?:[.,]\d{1,9})?(?: ?[AP]M|Z| ?[-+]\d\d:\d\d)?)");
    // A path up to its last random part: a worker's folder, a server's, or a private copy of the build.
    static const QRegularExpression scratch(
        R"((?<![^\s"'(=])[^\s"'(=]*)"
        R"((?:atlas-run-\w{6}[\\/]\d+|atlas[\\/][0-9a-f]{32}|\.atlas-copy-[0-9a-f]{32}))");
    std::vector<QString> kept;
    kept.reserve(size_t(lines.size()));
    for (QString line : lines) {
        if (line.endsWith('\r'))
            line.chop(1);
        if (line.contains(u"atlas"))
            line.replace(scratch, "<scratch>");
        kept.push_back(line.replace(timestamp, "<time>"));
    }
    return kept;
}

void markSurplus(std::span<const QString> lines, std::span<const QString> others,
                 std::vector<bool>::iterator mark) {
    QHash<QStringView, int> unmatched;
    for (const QString& line : others)
        ++unmatched[line];
    for (const QString& line : lines)
        *mark++ = --unmatched[line] < 0;
}

} // namespace

std::array<std::vector<bool>, 2> differingLines(const QStringList& left, const QStringList& right) {
    const std::vector<QString> one = withoutWhatVaries(left);
    const std::vector<QString> other = withoutWhatVaries(right);
    // The common start and end pair up first, so that of several equal lines the one in the change is marked.
    const auto head = std::ranges::mismatch(one, other).in1 - one.begin();
    const auto tail =
        std::mismatch(one.rbegin(), one.rend() - head, other.rbegin(), other.rend() - head).first -
        one.rbegin();
    const std::span oneMiddle(one.begin() + head, one.end() - tail);
    const std::span otherMiddle(other.begin() + head, other.end() - tail);
    std::array marks{std::vector<bool>(one.size()), std::vector<bool>(other.size())};
    markSurplus(oneMiddle, otherMiddle, marks[0].begin() + head);
    markSurplus(otherMiddle, oneMiddle, marks[1].begin() + head);
    return marks;
}

} // namespace atlas
