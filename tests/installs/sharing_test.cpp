#include "core/installs/install_fetch.h"
#include "tests/installs/download_service.h"
#include "tests/support/registry.h"

using namespace atlas;
using namespace atlas::test;

/// Fetches that are stopped, killed, or beside one another.
class SharingTest : public QObject {
    Q_OBJECT
    static constexpr int patienceMs = 60'000;

    /// Starts `atlas installs add 1.22.3`, and waits until its progress says `words`.
    static bool addUntil(QProcess& process, const QByteArray& words) {
        startProgram(process, buildPath("bin/atlas"), {"installs", "add", "1.22.3"});
        process.setReadChannel(QProcess::StandardError);
        while (!process.peek(1 << 16).contains(words)) {
            if (!process.waitForReadyRead(patienceMs))
                return false;
        }
        return true;
    }

    static bool backdate(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::Append) &&
               file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime);
    }

private slots:
    void twoAtOnceFetchOnce() {
        DownloadService service;
        service.offerStalling("1.22.3");
        service.offer("1.22.4");
        QProcess first;
        QProcess second;
        QVERIFY(addUntil(first, "downloading"));
#ifndef Q_OS_WIN
        QVERIFY(backdate(installsFolder() + "/.1.22.3.lock")); // A slow fetch keeps its claim.
#endif
        QVERIFY(addUntil(second, "waiting for another atlas"));
        QCOMPARE(runAtlas({"installs"}).out, "");
        const Finished removal = runAtlas({"installs", "remove", "1.22.3"});
        VERIFY_CONTAINS(removal.err, "another atlas is fetching");
        QCOMPARE(removal.exitCode, 2);
        QCOMPARE(addInstall("1.22.4").exitCode, 0);

        service.resume();
        for (QProcess* process : {&first, &second})
            QVERIFY(holdsServerFiles(finishProgram(*process).out.trimmed()));
        QCOMPARE(service.requests().count("/1.22.3"), 1);
        QCOMPARE(cacheEntries(), (QStringList{"1.22.3", "1.22.4"}));
    }

    void interruptLeavesNothing() {
        DownloadService service;
        service.offerStalling("1.22.3");
        QProcess process;
        QVERIFY(addUntil(process, "downloading"));
        interrupt(process);
        const Finished run = finishProgram(process);
        QCOMPARE(run.exitCode, 130);
        QCOMPARE(run.out, "");
        QCOMPARE(cacheEntries(), QStringList());
    }

    void aWaitingFetchTakesOverFromAKilledOne() {
        DownloadService service;
        service.offerStalling("1.22.3");
        QProcess killed;
        QProcess waiting;
        QVERIFY(addUntil(killed, "downloading"));
        QVERIFY(addUntil(waiting, "waiting"));
        service.offer("1.22.3");
        killed.kill();
        killed.waitForFinished();
        QVERIFY(holdsServerFiles(finishProgram(waiting).out.trimmed()));
        QCOMPARE(cacheEntries(), QStringList{"1.22.3"});
    }

    void clearsWhatAnotherMachineLeft() {
        DownloadService service;
        service.offer("1.22.3");
        for (const QString& version : QStringList{"1.22.2", "1.22.3"}) {
            put(installsFolder() + "/." + version + ".work/files/half", "");
            QVERIFY(backdate(put(installsFolder() + "/." + version + ".lock", "1\nfetch-game\nelsewhere\n")));
        }
        QCOMPARE(addInstall("1.22.3").exitCode, 0);
        QCOMPARE(cacheEntries(), QStringList{"1.22.3"});
        QVERIFY(!QFile::exists(installsFolder() + "/1.22.3/half"));
    }

    void destructionCancels() {
        DownloadService service;
        service.offerStalling("1.22.3");
        FetchProgress progress;
        bool finished = false;
        {
            const InstallFetch fetch("1.22.3");
            connect(&fetch, &InstallFetch::progressed, [&](const FetchProgress& now) { progress = now; });
            connect(&fetch, &InstallFetch::finished, [&] { finished = true; });
            QTRY_VERIFY_WITH_TIMEOUT(progress.stage == FetchProgress::Stage::Downloading, patienceMs);
            QVERIFY(progress.done > 0 && progress.done < progress.total);
        }
        QVERIFY(!finished);
        QCOMPARE(cacheEntries(), QStringList());
    }

    void finishesOnceFromTheEventLoop() {
        DownloadService service;
        service.offer("1.22.3");
        for (const QString& version : QStringList{"1.22.3", "1.22.3", "1.22.4", "fork"}) {
            std::vector<Expected<QString>> outcomes;
            const InstallFetch fetch(version);
            connect(&fetch, &InstallFetch::finished,
                    [&](const Expected<QString>& folder) { outcomes.push_back(folder); });
            QTRY_COMPARE_WITH_TIMEOUT(outcomes.size(), 1U, patienceMs);
            QCOMPARE(outcomes[0] && holdsServerFiles(*outcomes[0]), version == "1.22.3");
        }
    }
};

ATLAS_TEST(SharingTest)
#include "sharing_test.moc"
