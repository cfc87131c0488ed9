#pragma once

#include <QByteArray>

namespace atlas {

/// Keeps the start and the end of a stream of any length.
class HeadTail {
public:
    static constexpr qsizetype defaultPart = 256 << 10;

    explicit HeadTail(qsizetype headSize = defaultPart, qsizetype tailSize = defaultPart)
        : headSize_(headSize), tailSize_(tailSize) {}

    void append(QByteArrayView bytes);
    /// Counts bytes that the caller passed over. At least a tail's worth must follow.
    void skip(qint64 count) { size_ += count; }

    bool isEmpty() const { return size_ == 0; }
    /// All of it if it fits; else both ends, cut between characters, around a line that says how much is
    /// gone.
    QByteArray bytes() const;

private:
    qsizetype headSize_;
    qsizetype tailSize_;
    qint64 size_ = 0;
    QByteArray head_;
    QByteArray tail_;
};

} // namespace atlas
