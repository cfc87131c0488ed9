#include "core/run/host_pool.h"

#include <algorithm>

namespace atlas {
namespace {

auto findHost(std::list<IdleHost>& hosts, const HostConnection* connection) {
    return std::ranges::find(hosts, connection, [](const IdleHost& host) { return host.connection.get(); });
}

} // namespace

HostPool::~HostPool() {
    for (IdleHost& host : ready_)
        host.connection->kill();
    ending_.splice(ending_.end(), ready_);
    for (IdleHost& host : ending_) {
        host.connection.reset();
        context_.scratch.discardUnused(host.scratch);
    }
}

Expected<IdleHost*> HostPool::start(TargetId target, bool onlyDiscovers) {
    const RunPlan& plan = context_.plan;
    const auto scratch = context_.scratch.newFolder();
    if (!scratch)
        return scratch.error();
    const auto connection = plan.startHost({.target = targetOf(plan.targets, target),
                                            .scratch = *scratch,
                                            .onlyDiscovers = onlyDiscovers,
                                            .waitsForDebugger = plan.waitForDebugger && !onlyDiscovers,
                                            .saveCopy = plan.saveCopy});
    if (!connection) {
        context_.scratch.discardUnused(*scratch);
        return connection.error();
    }
    connect(connection->get(), &HostConnection::said, this,
            [this, from = connection->get()](const host::Message& message) { receive(from, message); });
    return &ready_.emplace_back(IdleHost{target, *connection, *scratch});
}

Expected<IdleHost> HostPool::take(TargetId target) {
    auto standby = std::ranges::find(ready_, target, &IdleHost::target);
    if (standby == ready_.end()) {
        if (const auto started = start(target); !started)
            return started.error();
        standby = std::prev(ready_.end());
    }
    IdleHost host = std::move(*standby);
    ready_.erase(standby);
    host.connection->disconnect(this);
    return host;
}

void HostPool::keepStandbys(const std::vector<TargetId>& wanted, int most) {
    std::list<IdleHost> spare = std::exchange(ready_, {});
    std::vector<TargetId> missing;
    for (const TargetId target : wanted) {
        if (const auto found = std::ranges::find(spare, target, &IdleHost::target); found != spare.end())
            ready_.splice(ready_.end(), spare, found);
        else
            missing.push_back(target);
    }
    for (const IdleHost& host : spare)
        host.connection->kill();
    ending_.splice(ending_.end(), spare);
    for (const TargetId target : missing) {
        if (int(ready_.size()) < most)
            std::ignore = start(target); // A failure is reported when a class needs the host.
    }
}

void HostPool::retire(const HostConnection& connection) {
    if (const auto host = findHost(ready_, &connection); host != ready_.end()) {
        host->connection->kill();
        ending_.splice(ending_.end(), ready_, host);
    }
}

void HostPool::receive(const HostConnection* from, const host::Message& message) {
    reportAside(context_, message, std::nullopt);
    if (!std::holds_alternative<host::Ended>(message))
        return;
    // A standby that died by itself is not replaced here, since that could go on for ever.
    std::list<IdleHost>& hosts = findHost(ready_, from) == ready_.end() ? ending_ : ready_;
    const auto host = findHost(hosts, from);
    context_.scratch.discardUnused(host->scratch);
    // The connection may not be destroyed from within its own signal.
    QMetaObject::invokeMethod(
        this, [connection = host->connection] {}, Qt::QueuedConnection);
    hosts.erase(host);
    if (isEmpty())
        emit emptied();
}

void reportAside(RunContext& context, const host::Message& message, const std::optional<AttemptId>& attempt) {
    if (const auto* printed = std::get_if<host::Printed>(&message))
        context.report(Chatter{attempt, printed->bytes});
    else if (const auto* remark = std::get_if<host::Remark>(&message))
        context.report(Notice{remark->text});
    else if (const auto* waiting = std::get_if<host::AwaitsDebugger>(&message))
        context.report(WaitingForDebugger{waiting->processId});
}

} // namespace atlas
