#include "core/process/console_trail.h"

#include <algorithm>

namespace atlas {
namespace {

constexpr qsizetype excerptSize = 4000;

qsizetype lastCauseIn(const QByteArray& text) {
    qsizetype last = -1;
    for (const char* opening : {"Unhandled exception.", "Process terminated.", "Stack overflow.",
                                "Fatal error.", "Out of memory."}) {
        for (qsizetype at = last; (at = text.indexOf(opening, at + 1)) >= 0;)
            last = at;
    }
    return last;
}

QByteArray fromFirstWholeLine(const QByteArray& text) {
    return text.mid(text.trimmed().contains('\n') ? text.indexOf('\n') + 1 : 0);
}

} // namespace

void ConsoleTrail::append(const QByteArray& bytes) {
    log_.append(bytes);
    constexpr qsizetype overlap = 24; // An opening may straddle two reads.
    const QByteArray searched = recent_.right(overlap) + bytes;
    if (const qsizetype at = lastCauseIn(searched); at >= 0) {
        cause_ = searched.mid(at, excerptSize);
        sinceCause_ = searched.size() - at;
    } else if (!cause_.isEmpty()) {
        cause_ += bytes.left(excerptSize - cause_.size());
        sinceCause_ += bytes.size();
    }
    recent_ = (recent_ + bytes.right(excerptSize)).right(excerptSize);
}

QString ConsoleTrail::lastWords() const {
    QByteArray text =
        recent_.size() < excerptSize || sinceCause_ == excerptSize ? recent_ : fromFirstWholeLine(recent_);
    if (sinceCause_ > 2 * excerptSize)
        text = cause_ +
               QString("\n[... %1 bytes cut ...]\n").arg(sinceCause_ - cause_.size() - text.size()).toUtf8() +
               text;
    else if (sinceCause_ > text.size())
        text = cause_ + recent_.right(sinceCause_ - cause_.size());
    return QString::fromUtf8(text).trimmed();
}

} // namespace atlas
