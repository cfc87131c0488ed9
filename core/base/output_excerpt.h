#pragma once

#include "core/base/head_tail.h"

#include <QMap>
#include <QString>

namespace atlas {

/// The word that marks a line of a scenario's output as `key=number` pairs.
inline constexpr QByteArrayView metricMarker = "ATLAS_METRIC";

/// The head and tail of a scenario's output, and the last value of every metric wherever it was written.
class OutputExcerpt {
public:
    explicit OutputExcerpt(qsizetype part = HeadTail::defaultPart) : ends_(part, part) {}

    void append(QByteArrayView bytes);
    bool isEmpty() const { return ends_.isEmpty(); }
    /// All of the output if it fits. Otherwise its metrics follow the line that says how much was cut.
    QString text() const;

private:
    HeadTail ends_;
    QByteArray unfinishedLine_; ///< From its marker on, or else just enough to find a marker that is split.
    QMap<QByteArray, QByteArray> metrics_;
};

/// `text` cut down to `part` bytes at each end, as OutputExcerpt cuts it.
QString excerptOf(const QString& text, qsizetype part);

} // namespace atlas
