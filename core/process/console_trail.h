#pragma once

#include "core/base/head_tail.h"

#include <QString>

namespace atlas {

/// What is worth keeping of all that a .NET process printed, in bounded memory.
class ConsoleTrail {
public:
    void append(const QByteArray& bytes);

    /// Its head and tail.
    QByteArray log() const { return log_.bytes(); }
    /// The runtime's words on why it died, which it prints above a stack of any length, then the last lines.
    QString lastWords() const;

private:
    HeadTail log_;
    QByteArray recent_;
    QByteArray cause_;
    qint64 sinceCause_ = 0;
};

} // namespace atlas
