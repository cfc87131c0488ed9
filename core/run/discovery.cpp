#include "core/run/discovery.h"

#include "core/protocol/suite_reader.h"

namespace atlas {

Discovery::Discovery(HostConnection& host, const Target& target, Detail detail,
                     std::chrono::milliseconds limit) {
    ask(host, target, detail, limit);
}

Discovery::Discovery(const Target& target, Detail detail, std::chrono::milliseconds limit) {
    const auto host = startDotnetHost({.target = target, .onlyDiscovers = true});
    if (!host) {
        QTimer::singleShot(0, this, [this, error = host.error()] { finish(error); });
        return;
    }
    ownHost_ = *host;
    ask(*ownHost_, target, detail, limit);
}

void Discovery::ask(HostConnection& host, const Target& target, Detail detail,
                    std::chrono::milliseconds limit) {
    connect(&host, &HostConnection::said, this, [this, target](const host::Message& message) {
        if (const auto* found = std::get_if<host::Discovered>(&message)) {
            hostsCases_ = found->suite;
            hostsCases_.name = suiteName(target.resultsAssembly());
            finish(sortedSuite(hostsCases_));
        } else if (const auto* ended = std::get_if<host::Ended>(&message)) {
            finish(ended->how == host::Ended::How::GaveUp
                       ? Error{ended->details}
                       : endedWhileLoading(target.reportedAssembly(), ended->details));
        }
    });
    deadline_.callOnTimeout(this, [this, limit] {
        finish(
            Error{QString("discovery did not finish within %1 s. Look for a theory's data source that hangs.")
                      .arg(std::chrono::ceil<std::chrono::seconds>(limit).count())});
    });
    if (limit != std::chrono::milliseconds::max())
        startDeadline(deadline_, limit);
    host.discover({}, detail);
}

void Discovery::finish(const Expected<std::shared_ptr<const Suite>>& suite) {
    if (std::exchange(finished_, true))
        return;
    deadline_.stop();
    if (ownHost_)
        ownHost_->kill();
    emit finished(suite);
}

void startDeadline(QTimer& timer, std::chrono::milliseconds limit) {
    // A QTimer counts milliseconds in an int.
    constexpr std::chrono::milliseconds longest = std::chrono::days(24);
    timer.setSingleShot(true);
    timer.setTimerType(Qt::PreciseTimer);
    timer.start(std::min(limit, longest));
}

} // namespace atlas
