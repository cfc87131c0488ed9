#pragma once

#include "core/run/run_context.h"

#include <list>

namespace atlas {

/// A host that has no classes yet.
struct IdleHost {
    TargetId target;
    std::shared_ptr<HostConnection> connection;
    QString scratch;
    std::optional<Suite> cases; ///< Set if it has listed its assembly already.
};

/// Holds the hosts that have no classes: those that discover, and standbys that load .NET ahead of need.
class HostPool : public QObject {
    Q_OBJECT
public:
    explicit HostPool(RunContext& context) : context_(context) {}
    ~HostPool() override;

    /// Starts a host that stays in the pool.
    Expected<IdleHost*> start(TargetId target, bool onlyDiscovers = false);
    /// Hands over a standby, or else a new host.
    Expected<IdleHost> take(TargetId target);
    /// Keeps a standby for each of `wanted`, starts missing ones up to a total of `most`, and ends the
    /// others.
    void keepStandbys(const std::vector<TargetId>& wanted, int most);
    /// Ends a host. It leaves the pool once its process is gone.
    void retire(const HostConnection& connection);

    bool isEmpty() const { return ready_.empty() && ending_.empty(); }

signals:
    void emptied();

private:
    void receive(const HostConnection* from, const host::Message& message);

    RunContext& context_;
    std::list<IdleHost> ready_;
    std::list<IdleHost> ending_;
};

/// Passes on what a host says that needs no class: its console output, remarks and debugger.
void reportAside(RunContext& context, const host::Message& message, const std::optional<AttemptId>& attempt);

} // namespace atlas
