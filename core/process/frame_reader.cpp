#include "core/process/frame_reader.h"

namespace atlas {

QByteArray encodeFrame(const QStringList& fields) {
    QByteArray frame;
    const auto appendNumber = [&frame](qsizetype number) {
        for (; number >= 0x80; number >>= 7)
            frame += char(number | 0x80);
        frame += char(number);
    };
    appendNumber(fields.size());
    for (const QString& field : fields) {
        const QByteArray bytes = field.toUtf8();
        appendNumber(bytes.size());
        frame += bytes;
    }
    return frame;
}

std::vector<QStringList> FrameReader::feed(QByteArrayView bytes) {
    std::vector<QStringList> frames;
    while (!bytes.isEmpty() && !failed_) {
        const qsizetype taken = bytesLeft_ < 0 ? 1 : std::min<qint64>(bytesLeft_, bytes.size());
        if (bytesLeft_ < 0) {
            readNumberByte(uchar(bytes.front()));
        } else {
            if (longField_)
                longField_->append(bytes.first(taken));
            else
                field_.append(bytes.first(taken));
            bytesLeft_ -= taken;
        }
        bytes = bytes.sliced(taken);
        if (bytesLeft_ != 0)
            continue;
        bytesLeft_ = -1;
        fields_ += longField_ ? longField_->text() : QString::fromUtf8(field_);
        longField_.reset();
        field_.resize(0);
        if (--fieldsLeft_ == 0)
            frames.push_back(std::exchange(fields_, {}));
    }
    return frames;
}

void FrameReader::readNumberByte(uchar byte) {
    constexpr int maxShift = 28;
    constexpr qint64 maxFields = 1'000'000;
    number_ |= qint64(byte & 0x7F) << numberShift_;
    if (byte & 0x80) {
        numberShift_ += 7;
        failed_ = numberShift_ > maxShift;
        return;
    }
    numberShift_ = 0;
    if (fieldsLeft_ > 0) {
        bytesLeft_ = std::exchange(number_, 0);
        if (bytesLeft_ > 2 * HeadTail::defaultPart)
            longField_.emplace();
    } else {
        fieldsLeft_ = std::exchange(number_, 0);
        failed_ = fieldsLeft_ == 0 || fieldsLeft_ > maxFields;
    }
}

} // namespace atlas
