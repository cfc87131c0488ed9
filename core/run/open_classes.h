#pragma once

#include "core/run/class_ledger.h"
#include "core/scratch/server_folders.h"

#include <list>

namespace atlas {

/// The classes given to one worker, and the files that they leave in its scratch folder. One class always
/// stays open until the process ends, so that whatever goes wrong has a class to answer for it.
class OpenClasses {
public:
    /// Gives a class the results that it still lacks, just before it is closed.
    using Settle = std::function<void(ClassLedger&)>;

    OpenClasses(RunContext& context, const std::vector<PlannedClass>& classes, int slot, QString scratch);

    /// False if the class had begun already, or is not one of these.
    bool begin(const QString& className);
    /// The open class of that name, else the one that began last.
    ClassLedger& ledger(const QString& className);
    /// The class that began last, if any has.
    std::optional<AttemptId> latest() const;
    /// Gives the class the server folders that have appeared since the last call.
    ClassLedger& claimServers(const QString& className);

    /// The class's scenarios are over and its server is down.
    void end(const QString& className);
    /// Nothing more can be this class's doing, so it may be closed.
    void release(const QString& className);
    /// Closes the released classes. One stays open, unless another class is about to begin.
    void closeReleased(const Settle& settle, const QString& aboutToBegin);
    /// Closes every class that began, and returns those that never did.
    std::vector<PlannedClass> closeAll(const Settle& settle, const host::Ended& ended);

private:
    void close(ClassLedger& ledger, const QByteArray& console);

    RunContext& context_;
    const int slot_;
    const QString scratch_;
    std::optional<Duration> dispatchedAt_; ///< The first class starts then, and so answers for the loading.
    ServerFolders serverFolders_;
    std::map<QString, PlannedClass> unbegun_;
    std::list<ClassLedger> open_;
    QSet<QString> released_;
    bool anyRed_ = false;
};

} // namespace atlas
