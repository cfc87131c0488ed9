#pragma once

#include "core/process/console_trail.h"
#include "core/process/frame_reader.h"
#include "core/process/host_launch.h"

namespace atlas {

/// A .NET host process, spoken to in frames.
class Host : public QObject {
    Q_OBJECT
public:
    explicit Host(const Launch& launch, QObject* parent = nullptr);

    void send(const QStringList& command);
    void kill() { tree_.kill(); }

    const ConsoleTrail& console() const { return console_; }
    /// How it ended and what it printed last, as the end of a sentence.
    QString explain(const ProcessEnd& end) const;

signals:
    void received(const QStringList& frame);
    void printed(const QByteArray& bytes);
    void ended(const atlas::ProcessEnd& end);

private:
    FrameReader frames_;
    ConsoleTrail console_;
    ProcessTree tree_;
};

} // namespace atlas
