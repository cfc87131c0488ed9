#include "core/base/output_excerpt.h"

#include <cctype>

namespace atlas {
namespace {

constexpr qsizetype longestMetricWord = 1024;
constexpr qsizetype mostMetrics = 10'000;

/// Where the first marker stands as a word of its own, or -1.
qsizetype markerIn(QByteArrayView text) {
    for (qsizetype at = 0; (at = text.indexOf(metricMarker, at)) >= 0; ++at) {
        const qsizetype after = at + metricMarker.size();
        const bool startsWord = at == 0 || !(std::isalnum(uchar(text[at - 1])) || text[at - 1] == '_');
        if (startsWord && after < text.size() && std::isspace(uchar(text[after])))
            return at;
    }
    return -1;
}

void addMetrics(QMap<QByteArray, QByteArray>& metrics, QByteArrayView line) {
    const qsizetype marker = markerIn(line);
    if (marker < 0)
        return;
    for (const QByteArray& pair : line.sliced(marker).toByteArray().simplified().split(' ')) {
        const QByteArray key = pair.left(std::max<qsizetype>(0, pair.lastIndexOf('=')));
        const bool fits = metrics.size() < mostMetrics || metrics.contains(key);
        if (!key.isEmpty() && fits && pair.size() <= longestMetricWord)
            metrics[key] = pair;
    }
}

} // namespace

void OutputExcerpt::append(QByteArrayView bytes) {
    ends_.append(bytes);
    for (qsizetype end = 0; (end = bytes.indexOf('\n')) >= 0; bytes = bytes.sliced(end + 1)) {
        addMetrics(metrics_, unfinishedLine_.append(bytes.first(end)));
        unfinishedLine_.resize(0);
    }
    unfinishedLine_.append(bytes);
    if (unfinishedLine_.size() <= 4 * longestMetricWord)
        return;
    // A line can be of any length, so its whole words are read now and only the last one is held.
    if (markerIn(unfinishedLine_) < 0) {
        unfinishedLine_ = unfinishedLine_.right(metricMarker.size() + 1);
        return;
    }
    const qsizetype lastWord = unfinishedLine_.lastIndexOf(' ') + 1;
    addMetrics(metrics_, QByteArrayView(unfinishedLine_).first(lastWord));
    unfinishedLine_ = metricMarker.toByteArray() + ' ' + unfinishedLine_.mid(lastWord, longestMetricWord + 1);
}

QString OutputExcerpt::text() const {
    if (!ends_.isCut())
        return QString::fromUtf8(ends_.bytes());
    HeadTail::Parts parts = ends_.parts();
    // A metric that the cut falls in would be read as another number.
    const qsizetype lastLine = parts.head.lastIndexOf('\n') + 1;
    if (const qsizetype marker = markerIn(QByteArrayView(parts.head).sliced(lastLine)); marker >= 0) {
        parts.cut += parts.head.size() - (lastLine + marker);
        parts.head.truncate(lastLine + marker);
    }
    QMap<QByteArray, QByteArray> metrics = metrics_;
    addMetrics(metrics, unfinishedLine_);
    QByteArray lines;
    for (const QByteArray& pair : std::as_const(metrics))
        lines += metricMarker.toByteArray() + ' ' + pair + '\n';
    parts.tail.prepend(lines);
    return QString::fromUtf8(parts.joined());
}

QString excerptOf(const QString& text, qsizetype part) {
    OutputExcerpt excerpt(part);
    excerpt.append(text.toUtf8());
    return excerpt.text();
}

} // namespace atlas
