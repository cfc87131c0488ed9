#include "core/staging/replacement.h"
#include "core/staging/staging.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QCryptographicHash>
#include <QDir>
#include <QTemporaryDir>

#include <atomic>
#include <thread>

using namespace atlas;
using namespace atlas::test;

class StagingTest : public QObject {
    Q_OBJECT
    using Action = StagingStep::Action;
    std::optional<QTemporaryDir> root_;
    QString output_;
    QString install_;

    static QString putPair(const QString& folder, const QByteArray& build) {
        put(folder + "/VintagestoryAPI.dll", build + " code");
        put(folder + "/VintagestoryAPI.pdb", build + " symbols");
        return folder;
    }
    QByteArray pair() const {
        return contents(output_ + "/VintagestoryAPI.dll") + ", " + contents(output_ + "/VintagestoryAPI.pdb");
    }
    qsizetype fileCount() const { return QDir(output_).entryList(QDir::Files | QDir::Hidden).size(); }

private slots:
    void init() {
        root_.emplace();
        output_ = putPair(root_->filePath("tëst output"), "old");
        install_ = putPair(root_->filePath("game"), "new");
    }

    void replacesThePairOnceAndPlanningChangesNothing() {
        QCOMPARE(planStaging(output_, install_)->at(0).action, Action::Replace);
        QCOMPARE(pair(), "old code, old symbols");
        QCOMPARE(stage(output_, install_)->at(0).action, Action::Replace);
        QCOMPARE(pair(), "new code, new symbols");
        QCOMPARE(fileCount(), 2);
        QCOMPARE(stage(output_, install_)->at(0).action, Action::AlreadyMatches);
    }

    void addsNothingToAnOutputWithoutTheApi() {
        QFile::remove(output_ + "/VintagestoryAPI.dll");
        QCOMPARE(stage(output_, install_)->at(0).action, Action::NoLocalCopy);
        QCOMPARE(pair(), ", old symbols");
    }

    void installWithoutSymbolsChangesNothing() {
        QFile::remove(install_ + "/VintagestoryAPI.pdb");
        const auto staged = stage(output_, install_);
        QVERIFY(!staged);
        const auto identity = [](const QString& folder, const QByteArray& bytes) {
            return folder + "/VintagestoryAPI.dll (8 bytes, SHA-256 " +
                   QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
        };
        VERIFY_CONTAINS(staged.error().message, "has no " + install_ + "/VintagestoryAPI.pdb");
        VERIFY_CONTAINS(staged.error().message, identity(output_, "old code"));
        VERIFY_CONTAINS(staged.error().message, identity(install_, "new code"));
        QCOMPARE(pair(), "old code, old symbols");
    }

    void unwritableOutputChangesNothing() {
        const auto writable = QFile::permissions(output_);
        QFile::setPermissions(output_, QFile::ReadOwner | QFile::ExeOwner);
        const bool enforced = !QFileInfo(output_).isWritable();
        const auto planned = planStaging(output_, install_);
        const auto staged = stage(output_, install_);
        QFile::setPermissions(output_, writable);
        if (!enforced)
            QSKIP("This user can write anywhere.");
        QVERIFY(!planned && !staged);
        VERIFY_CONTAINS(staged.error().message, "is not writable");
        QCOMPARE(pair(), "old code, old symbols");
    }

    void repairsWhatAKillBetweenTheRenamesLeft() {
        put(output_ + "/VintagestoryAPI.pdb", "new symbols");
        put(output_ + "/.atlas-staging.VintagestoryAPI.pdb.old", "leftover");
        QCOMPARE(stage(output_, putPair(root_->filePath("first game"), "old"))->at(0).action,
                 Action::Replace);
        QCOMPARE(pair(), "old code, old symbols");
        QCOMPARE(fileCount(), 2);
    }

    void failedRenameUndoesTheEarlierOnes() {
        const QString source = install_ + "/VintagestoryAPI.pdb";
        put(output_ + "/obstacle/file", "");
        QVERIFY(!replaceTogether({{source, output_ + "/VintagestoryAPI.pdb"},
                                  {source, output_ + "/added"},
                                  {source, output_ + "/obstacle"}}));
        QCOMPARE(pair(), "old code, old symbols");
        QCOMPARE(fileCount(), 2);
    }

#ifndef Q_OS_WIN
    void neverWritesThroughALinkIntoAnotherInstall() {
        const QString other = putPair(root_->filePath("other game"), "other") + "/VintagestoryAPI.dll";
        QFile::remove(output_ + "/VintagestoryAPI.dll");
        QVERIFY(QFile::link(other, output_ + "/VintagestoryAPI.dll"));
        VERIFY_OK(stage(output_, install_));
        QCOMPARE(pair(), "new code, new symbols");
        QCOMPARE(contents(other), "other code");
    }
#endif

    void concurrentStagersLeaveOneInstallsPair() {
        for (int round = 0; round < 10; ++round) {
            std::atomic<int> failures = 0;
            std::vector<std::thread> stagers;
            for (const QByteArray build : {"a", "b", "c", "d"}) {
                stagers.emplace_back([&, install = putPair(root_->filePath(build), build)] {
                    if (const auto staged = stage(output_, install); !staged) {
                        qWarning("%s", qPrintable(staged.error().message));
                        ++failures;
                    }
                });
            }
            for (std::thread& stager : stagers)
                stager.join();
            QCOMPARE(failures, 0);
            const QByteArray winner = pair().left(1);
            QCOMPARE(pair(), winner + " code, " + winner + " symbols");
            QCOMPARE(fileCount(), 2);
        }
    }
};

ATLAS_TEST(StagingTest)
#include "staging_test.moc"
