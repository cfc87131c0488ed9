#pragma once

#include "core/base/output_excerpt.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace atlas {

/// A frame is a count, then that many UTF-8 fields, each after its length; numbers are in .NET's 7-bit
/// encoding. Nothing needs escaping, so no text can end a frame early.
QByteArray encodeFrame(const QStringList& fields);

/// Decodes frames from pieces of any size. A long field keeps only its head, its tail and its metrics.
class FrameReader {
public:
    /// The frames that these bytes complete.
    std::vector<QStringList> feed(QByteArrayView bytes);
    /// The stream made no sense, and the rest of it is ignored.
    bool failed() const { return failed_; }

private:
    void readNumberByte(uchar byte);

    QStringList fields_;
    qint64 fieldsLeft_ = 0;
    qint64 bytesLeft_ = -1; ///< Of the current field; -1 while a number is being read.
    QByteArray field_;
    std::optional<OutputExcerpt> longField_; ///< In place of `field_`, for one that must be cut.
    qint64 number_ = 0;
    int numberShift_ = 0;
    bool failed_ = false;
};

} // namespace atlas
