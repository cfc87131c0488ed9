#pragma once

#include "core/run/plan.h"

#include <QTimer>

namespace atlas {

/// Lists all the scenarios of a host's assembly. The harness may stage files in its folder meanwhile.
class Discovery : public QObject {
    Q_OBJECT
public:
    using Detail = HostConnection::Detail;

    /// In a host that the caller may go on to use.
    Discovery(HostConnection& host, const Target& target, Detail detail, std::chrono::milliseconds limit);
    /// In a process of its own, which ends with the discovery.
    Discovery(const Target& target, Detail detail, std::chrono::milliseconds limit = defaultWorkerTimeout);

    /// Once finished: the scenarios in the host's order, whose positions HostConnection::run() takes.
    const Suite& hostsCases() const { return hostsCases_; }

signals:
    /// Once, and never from within the constructor.
    void finished(const atlas::Expected<std::shared_ptr<const atlas::Suite>>& suite);

private:
    void ask(HostConnection& host, const Target& target, Detail detail, std::chrono::milliseconds limit);
    void finish(const Expected<std::shared_ptr<const Suite>>& suite);

    std::shared_ptr<HostConnection> ownHost_;
    Suite hostsCases_;
    QTimer deadline_;
    bool finished_ = false;
};

/// Starts a single-shot timer, for a time of any length.
void startDeadline(QTimer& timer, std::chrono::milliseconds limit);

} // namespace atlas
