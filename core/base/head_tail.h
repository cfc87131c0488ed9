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

    /// A stream that was too long. Both ends are cut between characters.
    struct Parts {
        QByteArray head;
        qint64 cut = 0;
        QByteArray tail;
        /// The ends around a line that says how much is gone.
        QByteArray joined() const;
    };

    bool isEmpty() const { return size_ == 0; }
    bool isCut() const { return size_ > headSize_ + tailSize_; }
    /// Only if isCut().
    Parts parts() const;
    /// All of the stream if it fits, else its parts joined.
    QByteArray bytes() const;

private:
    qsizetype headSize_;
    qsizetype tailSize_;
    qint64 size_ = 0;
    QByteArray head_;
    QByteArray tail_;
};

} // namespace atlas
