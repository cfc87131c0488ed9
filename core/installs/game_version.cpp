#include "core/installs/game_version.h"

#include <QRegularExpression>

#include <algorithm>
#include <tuple>

namespace atlas {
namespace {

QRegularExpressionMatch matchGameVersion(const QString& text) {
    static const QRegularExpression form(QRegularExpression::anchoredPattern(
        R"((\d{1,9})\.(\d{1,9})\.(\d{1,9})(?:\.(\d{1,9}))?(?:-([a-z]{1,16})(?:\.(\d{1,9}))?)?)"));
    return form.match(text);
}

/// The suffixes dev, pre and rc are released in the order of the alphabet.
auto releaseOrder(const QString& text) {
    const QRegularExpressionMatch parts = matchGameVersion(text);
    const auto number = [&parts](int group) { return parts.captured(group).toInt(); };
    const QString suffix = parts.captured(5);
    return std::tuple(parts.hasMatch(), number(1), number(2), number(3), number(4), suffix.isEmpty(), suffix,
                      number(6));
}

} // namespace

bool isGameVersion(const QString& text) {
    return matchGameVersion(text).hasMatch();
}

bool isOlderVersion(const QString& one, const QString& other) {
    return releaseOrder(one) < releaseOrder(other);
}

QStringList nearestVersions(QStringList versions, const QString& wanted) {
    constexpr qsizetype eachSide = 2;
    const auto newer = std::partition(versions.begin(), versions.end(), [&](const QString& version) {
        return isOlderVersion(version, wanted);
    });
    const auto first = newer - std::min<qsizetype>(eachSide, newer - versions.begin());
    const auto last = newer + std::min<qsizetype>(eachSide, versions.end() - newer);
    std::nth_element(versions.begin(), first, newer, isOlderVersion);
    std::partial_sort(first, last, versions.end(), isOlderVersion);
    return {first, last};
}

} // namespace atlas
