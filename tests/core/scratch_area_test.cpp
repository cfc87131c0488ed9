#include "core/base/files.h"
#include "core/scratch/earlier_runs.h"
#include "core/scratch/scratch.h"
#include "core/scratch/server_folders.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QDir>

#ifndef Q_OS_WIN
#include <unistd.h>
#endif

using namespace atlas;
using namespace atlas::test;

class ScratchAreaTest : public QObject {
    Q_OBJECT
    static constexpr qint64 megabyte = 1 << 20;
    const QByteArray realTemp_ = qgetenv(tempVariable);
    std::optional<QTemporaryDir> root_;

    QString path(const QString& relative) const {
        return QDir(root_->path()).canonicalPath() + '/' + relative;
    }
    static QString logOf(const QString& server) { return server + "/Logs/server-main.log"; }
    static QString worldOf(const QString& server) { return server + "/Saves/atlas.vcdbs"; }

    /// Leaves what a boot does. The files are sparse, so their size costs nothing.
    static QString boot(const QString& worker, int number, qint64 worldSize, qint64 logSize = 5) {
        const QString server = QString("%1/atlas/%2").arg(worker).arg(number);
        if (!QFile::resize(put(logOf(server), "begun"), logSize) ||
            !QFile::resize(put(worldOf(server), ""), worldSize))
            qFatal("%s cannot be filled.", qPrintable(server));
        return server;
    }

    /// A run of one worker whose classes all fail. Returns their server folders.
    static QStringList redRun(int classes, qint64 worldSize, qint64 logSize = 5) {
        QTest::qWait(15); // Runs are told apart by their folders' times.
        ScratchArea area;
        const QString worker = *area.newFolder();
        QStringList servers;
        for (int number = 0; number < classes; ++number) {
            servers += boot(worker, number, worldSize, logSize);
            area.keep(servers.last());
        }
        area.keep(worker);
        return servers;
    }

    static qsizetype countExisting(const QStringList& servers, QString (*file)(const QString&)) {
        return std::ranges::count_if(servers, [&](const QString& each) { return QFile::exists(file(each)); });
    }

private slots:
    void init() {
        root_.emplace();
        QDir().mkpath(path("temp"));
        qputenv(tempVariable, path("temp").toLocal8Bit());
    }

    void cleanup() {
        qputenv(tempVariable, realTemp_);
        QVERIFY(removeFolder(root_->path()));
    }

    void logsOutliveWorlds() {
        const QStringList first = redRun(30, 750 * megabyte);
        QCOMPARE(countExisting(first, worldOf), 2);
        const QStringList second = redRun(1, 750 * megabyte);
        QCOMPARE(countExisting(first, worldOf), 2);
        redRun(0, 0);
        QCOMPARE(countExisting(first, worldOf), 0);
        QCOMPARE(countExisting(second, worldOf), 1);
        for (const QString& server : first + second)
            QCOMPARE(contents(logOf(server)), "begun");
    }

    void logsPastTheBoundAreCutAndKeepTheirPaths() {
        const QStringList first = redRun(2, 0, 600 * megabyte);
        QCOMPARE(QFileInfo(logOf(first[0])).size(), 600 * megabyte);
        QVERIFY(QFileInfo(logOf(first[1])).size() < megabyte);
        const QStringList second = redRun(1, 0, 600 * megabyte);
        redRun(0, 0);
        QCOMPARE(QFileInfo(logOf(second[0])).size(), 600 * megabyte);
        QVERIFY(QFileInfo(logOf(first[0])).size() < megabyte);
        for (const QString& server : first)
            QVERIFY(contents(logOf(server)).startsWith("begun"));
    }

    void aWorkersOtherFilesCountToo() {
        QString server, dump, console;
        {
            ScratchArea area;
            const QString worker = *area.newFolder();
            area.keep(server = boot(worker, 0, 1500 * megabyte));
            QVERIFY(QFile::resize(dump = put(worker + "/dump", ""), 1500 * megabyte));
            console = area.saveConsoleLog(worker, "last words");
            area.keep(worker);
        }
        QVERIFY(QFile::exists(worldOf(server)) && !QFile::exists(dump));
        QCOMPARE(contents(console), "last words");
    }

    void onlyTheNewestOfOurFinishedRunsStay() {
        ScratchArea live;
        const QString inUse = boot(*live.newFolder(), 0, 3000 * megabyte);
        QTRY_COMPARE(QDir(live.path()).entryList(QDir::Files | QDir::Hidden).size(), 2);
        const QString foreign = put(path("temp/atlas-run-theirs/1/file"), "data");
        QStringList servers;
        for (int run = 0; run < keptScratchRuns + 3; ++run)
            servers += redRun(1, 0);
        std::ignore = ScratchArea();
        QCOMPARE(countExisting(servers.first(3), logOf), 0);
        QCOMPARE(countExisting(servers, logOf), keptScratchRuns);
        QVERIFY(QFile::exists(worldOf(inUse)) && QFile::exists(foreign));
    }

    void eachServerFolderIsTakenOnce() {
        ServerFolders folders(path("worker"));
        QCOMPARE(folders.takeNew(), QStringList());
        for (int number = 0; number < 60; number += 2) {
            QStringList made{boot(path("worker"), number, 0), boot(path("worker"), number + 1, 0)};
            put(path("worker/atlas/file-%1").arg(number), "");
            QCOMPARE(folders.takeNew(), made);
            QCOMPARE(folders.takeNew(), QStringList());
        }
        QVERIFY(QDir().rename(path("worker/atlas"), path("worker/earlier")));
        const QString afresh = boot(path("worker"), 1000, 0);
        QCOMPARE(folders.takeNew(), QStringList(afresh));
    }

#ifdef Q_OS_LINUX
    void anEmptyVariableMeansTheSystemsTempFolder() {
        qputenv(tempVariable, "");
        qputenv("ATLAS_KEEP_SCRATCH", "1"); // So that the test prunes none of the user's runs.
        const auto restore = qScopeGuard([] { qunsetenv("ATLAS_KEEP_SCRATCH"); });
        const ScratchArea area;
        QCOMPARE(QFileInfo(area.path()).path(), "/tmp");
        QCOMPARE(QFile::permissions(area.path()).toInt() & 0x77, 0);
    }

    void anOrdinaryUserIsRidOfAnyFolder() {
        constexpr uid_t nobody = 65534;
        const uid_t user = geteuid();
        // Permissions do not hold root back.
        QCOMPARE(seteuid(user == 0 ? nobody : user), 0);
        const auto restore = qScopeGuard([user] { QCOMPARE(seteuid(user), 0); });
        const QTemporaryDir temp("/tmp/atlas-test-XXXXXX");
        qputenv(tempVariable, temp.path().toLocal8Bit());
        {
            ScratchArea area;
            const QString worker = *area.newFolder();
            const QString litter =
                R"sh(cd "$0" && latin=$(printf 'caf\351') && mkdir -p fixed/closed "$latin" &&
                touch fixed/closed/file "$latin/$latin" && mkfifo pipe && chmod 0 fixed/closed &&
                long=$(printf %0200d 0) && (for n in $(seq 30); do mkdir $long && cd $long; done) && chmod 555 fixed .)sh";
            QCOMPARE(runProgram("bash", {"-p", "-c", litter, worker}).exitCode, 0);
            QCOMPARE(QFileInfo(worker + "/fixed").ownerId(), geteuid());
            area.discard(worker);
        }
        QCOMPARE(QDir(temp.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList());
    }
#endif

    void noLinkIsFollowed_data() {
        QTest::addColumn<QString>("linked");
        for (const char* level : {"", "/1", "/1/console.log", "/1/atlas", "/1/atlas/0", "/1/atlas/0/Saves",
                                  "/1/atlas/0/Logs", "/1/atlas/0/Logs/server-main.log"})
            QTest::addRow("area%s", level) << level;
    }

    void noLinkIsFollowed() {
        SKIP_ON_WINDOWS("QFile::link makes a shortcut there.");
        QFETCH(const QString, linked);
        boot(path("mine/1"), 0, 3000 * megabyte, 2000 * megabyte);
        put(path("mine/1/console.log"), "mine");
        const auto listing = [this] { return runProgram("ls", {"-lRAi", path("mine")}).out; };
        const QString before = listing();
        for (const bool red : {false, true}) {
            ScratchArea area;
            const QString worker = *area.newFolder();
            QTRY_COMPARE(QDir(area.path()).entryList(QDir::Files | QDir::Hidden).size(), 2);
            const QString server = boot(worker, 0, 3000 * megabyte, 2000 * megabyte);
            QVERIFY(!QFile::exists(area.path() + linked) ||
                    QDir().rename(area.path() + linked, path(red ? "a" : "b")));
            QVERIFY(QFile::link(path("mine") + linked, area.path() + linked));
            if (QString("/1/atlas/0").startsWith(linked) && !linked.isEmpty())
                QCOMPARE(ServerFolders(worker).takeNew(), QStringList());
            area.saveConsoleLog(worker, "theirs");
            for (const QString& folder : {server, worker})
                red ? area.keep(folder) : area.discard(folder);
        }
        redRun(1, keptScratch.worlds, keptScratch.logs);
        redRun(0, 0);
        QCOMPARE(listing(), before);
    }
};

ATLAS_TEST(ScratchAreaTest)
#include "scratch_area_test.moc"
