#include "core/run/open_classes.h"

#include "core/scratch/server_logs.h"

#include <algorithm>

namespace atlas {

OpenClasses::OpenClasses(RunContext& context, const std::vector<PlannedClass>& classes, int slot,
                         QString scratch)
    : context_(context), slot_(slot), scratch_(std::move(scratch)), dispatchedAt_(context.elapsed()),
      serverFolders_(scratch_) {
    for (const PlannedClass& planned : classes)
        unbegun_[planned.id.className] = planned;
    // Of several classes, it is xUnit that says which comes first.
    if (classes.size() == 1)
        begin(classes.front().id.className);
}

bool OpenClasses::begin(const QString& className) {
    const auto next = unbegun_.extract(className);
    if (!next)
        return false;
    const Duration at = std::exchange(dispatchedAt_, std::nullopt).value_or(context_.elapsed());
    open_.emplace_back(context_, ClassStarted{next.mapped().id, slot_, at, scratch_});
    return true;
}

ClassLedger& OpenClasses::ledger(const QString& className) {
    begin(className);
    if (open_.empty())
        begin(unbegun_.begin()->first);
    const auto named = std::ranges::find(open_, className, &ClassLedger::className);
    return named == open_.end() ? open_.back() : *named;
}

std::optional<AttemptId> OpenClasses::latest() const {
    return open_.empty() ? std::nullopt : std::optional(open_.back().attempt().id());
}

ClassLedger& OpenClasses::claimServers(const QString& className) {
    ClassLedger& owner = ledger(className);
    owner.serverFolders += serverFolders_.takeNew();
    return owner;
}

void OpenClasses::end(const QString& className) {
    ClassLedger& ended = claimServers(className);
    // The logs are read now, because the harness sweeps a green class's at the next boot or at exit.
    if (context_.plan.captureLogs)
        ended.end.logText = readServerLogs(serverLogsOf(ended.serverFolders));
}

void OpenClasses::release(const QString& className) {
    released_.insert(className);
}

void OpenClasses::closeReleased(const Settle& settle, const QString& aboutToBegin) {
    const size_t staying = unbegun_.contains(aboutToBegin) ? 0 : 1;
    for (auto ledger = open_.begin(); ledger != open_.end() && open_.size() > staying;) {
        if (!released_.remove(ledger->className())) {
            ++ledger;
            continue;
        }
        settle(*ledger);
        close(*ledger, {});
        ledger = open_.erase(ledger);
    }
}

std::vector<PlannedClass> OpenClasses::closeAll(const Settle& settle, const host::Ended& ended) {
    for (ClassLedger& ledger : open_) {
        settle(claimServers(ledger.className()));
        if (ledger.isRed())
            ledger.end.consoleLog = context_.scratch.saveConsoleLog(scratch_, ended.console);
        ledger.end.peakMemory = ended.peakMemory;
        close(ledger, ended.console);
    }
    open_.clear();
    anyRed_ ? context_.scratch.keep(scratch_) : context_.scratch.discard(scratch_);

    std::vector<PlannedClass> unbegun;
    for (const auto& [name, planned] : unbegun_)
        unbegun.push_back(planned);
    return unbegun;
}

void OpenClasses::close(ClassLedger& ledger, const QByteArray& console) {
    const QStringList logs = serverLogsOf(ledger.serverFolders);
    if (context_.plan.captureLogs && ledger.end.logText.isEmpty())
        ledger.end.logText = logs.isEmpty() ? QString::fromUtf8(console) : readServerLogs(logs);
    const bool red = ledger.isRed();
    anyRed_ = anyRed_ || red;
    if (red || context_.scratch.keepsEverything())
        ledger.end.serverLogs = logs;
    for (const QString& folder : std::as_const(ledger.serverFolders))
        red ? context_.scratch.keep(folder) : context_.scratch.discard(folder);
    ledger.close();
}

} // namespace atlas
