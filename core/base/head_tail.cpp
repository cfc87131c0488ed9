#include "core/base/head_tail.h"

namespace atlas {

void HeadTail::append(QByteArrayView bytes) {
    size_ += bytes.size();
    const qsizetype forHead = std::min(bytes.size(), headSize_ - head_.size());
    head_.append(bytes.first(forHead));
    tail_.append(bytes.last(std::min(bytes.size() - forHead, tailSize_)));
    // Trimming only at twice the size keeps small appends cheap.
    if (tail_.size() > 2 * tailSize_)
        tail_ = tail_.right(tailSize_);
}

QByteArray HeadTail::bytes() const {
    return isCut() ? parts().joined() : head_ + tail_;
}

HeadTail::Parts HeadTail::parts() const {
    const auto continues = [](char byte) { return (uchar(byte) & 0xC0) == 0x80; };
    QByteArray head = head_;
    QByteArray tail = tail_.right(tailSize_);
    for (int i = 0; i < 3 && !head.isEmpty() && continues(head.back()); ++i)
        head.chop(1);
    if (!head.isEmpty() && uchar(head.back()) >= 0xC0)
        head.chop(1);
    for (int i = 0; i < 3 && !tail.isEmpty() && continues(tail.front()); ++i)
        tail.remove(0, 1);
    return {head, size_ - head.size() - tail.size(), tail};
}

QByteArray HeadTail::Parts::joined() const {
    return head + (head.isEmpty() ? "" : "\n") + "[... " + QByteArray::number(cut) + " bytes cut ...]\n" +
           tail;
}

} // namespace atlas
