#pragma once

#include "core/base/expected.h"
#include "core/protocol/host_messages.h"
#include "core/suite/target.h"

#include <QObject>

#include <functional>

namespace atlas {

/// The harness may take 30 s to shut its last server down, so a host gets twice that to exit.
constexpr std::chrono::seconds hostExitTimeout(60);

/// All that the engine knows of a process that has loaded a suite. Destroying it ends the process at once.
class HostConnection : public QObject {
    Q_OBJECT
public:
    enum class Detail { Names, WithSources };

    /// Asks for the scenarios of these classes, or of all if none is named.
    virtual void discover(const QStringList& classes, Detail detail) = 0;
    /// Runs the cases at these positions of the discovery, and then exits.
    virtual void run(const QList<int>& positions) = 0;
    /// Starts no further scenario.
    virtual void cancel() = 0;
    /// Abandons the running scenario, but lets the harness shut its server down.
    virtual void exit() = 0;
    virtual void kill() = 0;

signals:
    /// Never from within a call. The host leaves a server's files alone while a class's start, its end or a
    /// failure is being handled.
    void said(const atlas::host::Message& message);
};

struct HostRequest {
    Target target;
    QString scratch; ///< Becomes its temp folder, unless empty.
    bool onlyDiscovers = false;
    bool waitsForDebugger = false;
    QString saveCopy; ///< Where to copy the world save that a class leaves, unless empty.
};

/// The seam between the engine and .NET, where a test can put a scripted host.
using HostStarter = std::function<Expected<std::shared_ptr<HostConnection>>(const HostRequest&)>;

/// Starts the real host on the target's assembly.
Expected<std::shared_ptr<HostConnection>> startDotnetHost(const HostRequest& request);

} // namespace atlas
