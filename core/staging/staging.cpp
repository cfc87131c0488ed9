#include "core/staging/staging.h"

#include "core/staging/file_version.h"
#include "core/staging/replacement.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>

#include <algorithm>

namespace atlas {
namespace {

using StagingAction = StagingStep::Action;

/// A file that staging compares. Mapped, so that telling versions apart reads only a few pages.
class EngineFile {
public:
    explicit EngineFile(const QString& path) : file_(path) {
        if (!exists() || !file_.open(QIODevice::ReadOnly) || file_.size() == 0)
            return;
        if (const uchar* mapped = file_.map(0, file_.size()))
            bytes_ = QByteArrayView(mapped, file_.size());
    }

    QString path() const { return file_.fileName(); }
    bool exists() const { return QFileInfo(path()).isFile(); }
    bool unreadable() const { return file_.error() != QFile::NoError; }
    QString cause() const { return QString("cannot read '%1': %2").arg(path(), file_.errorString()); }
    QByteArrayView bytes() const { return bytes_; }

    QString identity() const {
        if (!exists() || unreadable())
            return path() + (exists() ? " (unreadable)" : " (missing)");
        const QByteArray hash = QCryptographicHash::hash(bytes_, QCryptographicHash::Sha256).toHex();
        return QString("%1 (%2 bytes, SHA-256 %3)").arg(path(), QString::number(bytes_.size()), hash);
    }

private:
    QFile file_;
    QByteArrayView bytes_;
};

struct StagingPlan {
    std::vector<StagingStep> steps;
    /// A .pdb comes before its .dll, so that not even a kill leaves a new .dll beside an old .pdb.
    std::vector<Replacement> replacements;
};

Error cannotStage(const Replacement& file, const QString& cause, const QString& remedy) {
    return {QString("cannot stage %1: %2.\n  test output: %3\n  install:     %4\n%5")
                .arg(QFileInfo(file.target).fileName(), cause, EngineFile(file.target).identity(),
                     EngineFile(file.source).identity(), remedy)};
}

Error cannotChangeOutput(const StagingPlan& plan, const QString& cause) {
    const auto dll = std::ranges::find_if(
        plan.replacements, [](const Replacement& file) { return file.target.endsWith(".dll"); });
    return cannotStage(dll == plan.replacements.end() ? plan.replacements.front() : *dll, cause,
                       "Make the test output writable and close what is running from it, or rebuild the "
                       "tests against this install.");
}

Status checkReadable(const EngineFile& local, const EngineFile& theirs) {
    if (!local.unreadable() && !theirs.unreadable())
        return {};
    return cannotStage({theirs.path(), local.path()}, (local.unreadable() ? local : theirs).cause(),
                       "Make both files readable.");
}

Expected<StagingAction> planApi(const QDir& output, const QDir& install, std::vector<Replacement>& files) {
    const EngineFile local(output.filePath("VintagestoryAPI.dll"));
    if (!local.exists())
        return StagingAction::NoLocalCopy;
    const EngineFile theirs(install.filePath("VintagestoryAPI.dll"));
    const EngineFile localSymbols(output.filePath("VintagestoryAPI.pdb"));
    const EngineFile theirSymbols(install.filePath("VintagestoryAPI.pdb"));
    if (const Status readable = checkReadable(local, theirs); !readable)
        return readable.error();

    const Replacement dll{theirs.path(), local.path()};
    const bool sameCode = theirs.exists() && local.bytes() == theirs.bytes();
    if (!sameCode && !(theirs.exists() && theirSymbols.exists())) {
        return cannotStage(dll, "the install has no " + (theirs.exists() ? theirSymbols : theirs).path(),
                           "Use a complete install, which has VintagestoryAPI.dll and VintagestoryAPI.pdb.");
    }
    // The harness cannot boot without the .pdb, and a staging that was killed may have left another's.
    const bool sameSymbols = !theirSymbols.exists() || theirSymbols.unreadable() ||
                             (localSymbols.exists() && localSymbols.bytes() == theirSymbols.bytes());
    if (sameCode && sameSymbols)
        return StagingAction::AlreadyMatches;
    if (const Status readable = checkReadable(localSymbols, theirSymbols); !readable)
        return readable.error();
    files.push_back({theirSymbols.path(), localSymbols.path()});
    if (!sameCode)
        files.push_back(dll);
    return StagingAction::Replace;
}

Expected<StagingAction> planNewtonsoft(const QDir& output, const QDir& install,
                                       std::vector<Replacement>& files) {
    const EngineFile local(output.filePath("Newtonsoft.Json.dll"));
    if (!local.exists())
        return StagingAction::NoLocalCopy;
    const EngineFile theirs(install.filePath("Lib/Newtonsoft.Json.dll"));
    if (const Status readable = checkReadable(local, theirs); !readable)
        return readable.error();
    // A newer build has all that the game needs, and the tests may need what it adds.
    if (fileVersionOf(local.bytes()) >= fileVersionOf(theirs.bytes()))
        return StagingAction::AlreadyMatches;
    files.push_back({theirs.path(), local.path()});
    return StagingAction::Replace;
}

Expected<StagingPlan> makeStagingPlan(const QString& output, const QString& install) {
    if (!QFileInfo(output).isDir())
        return Error{QString("'%1' is not a folder. Name the tests' build output.").arg(output)};
    StagingPlan plan;
    const auto api = planApi(output, install, plan.replacements);
    if (!api)
        return api.error();
    const auto newtonsoft = planNewtonsoft(output, install, plan.replacements);
    if (!newtonsoft)
        return newtonsoft.error();
    plan.steps = {{"VintagestoryAPI.dll and VintagestoryAPI.pdb", *api},
                  {"Newtonsoft.Json.dll", *newtonsoft}};
    if (!plan.replacements.empty() && !QFileInfo(output).isWritable())
        return cannotChangeOutput(plan, QString("the folder '%1' is not writable").arg(output));
    return plan;
}

} // namespace

Expected<std::vector<StagingStep>> planStaging(const QString& outputFolder, const QString& install) {
    const auto plan = makeStagingPlan(outputFolder, install);
    if (!plan)
        return plan.error();
    return plan->steps;
}

Expected<std::vector<StagingStep>> stage(const QString& outputFolder, const QString& install) {
    constexpr int patienceMs = 60'000;
    QLockFile lock(QDir(outputFolder).filePath(stagingFilePrefix.toString() + "lock"));
#ifdef Q_OS_WIN
    // Here nobody can replace a file while we look at it. A refusal matters only if there is work to do.
    std::ignore = lock.tryLock(patienceMs);
#endif
    auto plan = makeStagingPlan(outputFolder, install);
    if (plan && !plan->replacements.empty() && !lock.isLocked()) {
        if (!lock.tryLock(patienceMs)) {
            return cannotChangeOutput(*plan,
                                      lock.error() == QLockFile::LockFailedError
                                          ? "another program has been staging it for a minute"
                                          : QString("no file can be created in '%1'").arg(outputFolder));
        }
        // Whoever held the lock may have changed the files.
        plan = makeStagingPlan(outputFolder, install);
    }
    if (!plan)
        return plan.error();
    if (const Status replaced = replaceTogether(plan->replacements); !replaced)
        return cannotChangeOutput(*plan, replaced.error().message);
    return plan->steps;
}

QString stagingLine(const StagingStep& step) {
    const char* outcome = "no local copy to stage, nothing to do.";
    if (step.action == StagingAction::Replace)
        outcome = "staged from the VINTAGE_STORY install.";
    else if (step.action == StagingAction::AlreadyMatches)
        outcome = "already matches the VINTAGE_STORY install, nothing to do.";
    return QString("[Atlas] %1: %2").arg(step.label, outcome);
}

} // namespace atlas
