#include "core/run/discovery.h"

#include "core/process/host.h"
#include "core/suite/runner_config.h"
#include "core/suite/suite_reader.h"

#include <QTimer>

namespace atlas {

Discovery::Discovery(const Target& target, Detail detail, QObject* parent) : QObject(parent) {
    const auto launch = hostLaunch(target, HostPurpose::Discover);
    const auto config = readRunnerConfig(target.assembly);
    if (!launch || !config) {
        QTimer::singleShot(0, this,
                           [this, error = launch ? config.error() : launch.error()] { finish(error); });
        return;
    }
    auto* host = new Host(*launch, this);
    const auto reader = std::make_shared<SuiteReader>(target.reportedAssembly());
    connect(host, &Host::received, this, [this, host, reader](const QStringList& frame) {
        if (const auto suite = reader->read(frame)) {
            host->kill();
            finish(*suite);
        }
    });
    connect(host, &Host::ended, this,
            [this, host, reader](const ProcessEnd& end) { finish(reader->hostEnded(host->explain(end))); });
    host->send(QStringList("load") + config->xunitOptions);
    host->send({"discover", detail == Detail::WithSources ? "sources" : ""});
}

void Discovery::finish(const Expected<Suite>& suite) {
    if (std::exchange(finished_, true))
        return;
    if (suite)
        emit finished(sortedSuite(*suite));
    else
        emit finished(suite.error());
}

} // namespace atlas
