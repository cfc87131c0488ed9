#include "tests/installs/download_service.h"
#include "tests/support/registry.h"

#include <QStandardPaths>

#ifndef Q_OS_WIN
#include <sys/resource.h>
#endif

using namespace atlas;
using namespace atlas::test;

class InstallsCommandTest : public QObject {
    Q_OBJECT

    static QString shownFolder(const QString& version) {
        return QDir::toNativeSeparators(installsFolder() + '/' + version);
    }

private slots:
    void testsCannotReachTheRealCatalog() {
        QVERIFY(!catalogUrl());
        VERIFY_REFUSED(addInstall("1.22.3"), "ATLAS_GAME_CATALOG must be an address");
    }

    void addsListsAndRemoves() {
        DownloadService service;
        service.offer("1.22.10");
        service.offer("1.22.3", {zipOf(serverFiles("server/"))});
        VERIFY_CONTAINS(runAtlas({"installs"}).err, "No game server has been fetched");
        QCOMPARE(runAtlas({"installs", "--folder"}).out,
                 QDir::toNativeSeparators(service.home.filePath("the cache/atlas-explorer/installs\n")));

        const Finished added = runAtlas({"installs", "add", "1.22.10", "1.22.3"});
        QVERIFY2(added.exitCode == 0, qPrintable(added.err));
        QCOMPARE(added.lines(), (QStringList{shownFolder("1.22.10"), shownFolder("1.22.3")}));
        QVERIFY(holdsServerFiles(added.lines()[0]) && holdsServerFiles(added.lines()[1]));
        VERIFY_CONTAINS(added.err, "Game server 1.22.3: reading the catalog\nGame server 1.22.3: downloading "
                                   "0.2 MB\nGame server 1.22.3: unpacking\n");
        QCOMPARE(cacheEntries(), (QStringList{"1.22.10", "1.22.3"}));
        QCOMPARE(runAtlas({"installs"}).lines(),
                 (QStringList{"1.22.3\t" + shownFolder("1.22.3"), "1.22.10\t" + shownFolder("1.22.10")}));

        const Finished removed = runAtlas({"installs", "remove", "1.0.0", "1.22.3", "1.22.3"});
        QCOMPARE(removed.out, "Removed 1.22.3.\n");
        QCOMPARE(removed.err, "atlas: 1.0.0 has not been fetched; 'atlas installs' lists what has\n");
        QCOMPARE(removed.exitCode, 2);
        QCOMPARE(cacheEntries(), QStringList{"1.22.10"});
    }

    void aCachedVersionNeedsNoNetwork() {
        DownloadService service;
        service.offer("1.22.3");
        const Finished first = addInstall("1.22.3");
        const Finished second = addInstall("1.22.3");
        QCOMPARE(second.exitCode, 0);
        QCOMPARE(second.out, first.out);
        QCOMPARE(second.err, "");
        QCOMPARE(service.requests(), (QStringList{"/catalog.json", "/1.22.3"}));
    }

    void replacesAFolderThatIsNoInstall() {
        DownloadService service;
        service.offer("1.22.3");
        const QString stray = put(installsFolder() + "/1.22.3/stray", "");
        QCOMPARE(runAtlas({"installs"}).out, "");
        QVERIFY(holdsServerFiles(addInstall("1.22.3").out.trimmed()));
        QVERIFY(!QFile::exists(stray));
    }

    void keepsNamesInAnyLocale() {
        DownloadService service;
        service.offer("1.22.3", {zipOf({{"VintagestoryLib.dll", "library"}, {foreignName, "tea"}})});
        QCOMPARE(contents(addInstall("1.22.3", {{"LC_ALL", "C"}}).out.trimmed() + '/' + foreignName), "tea");
    }

    void refusalsLeaveNothing() {
        DownloadService service;
        service.offer("1.22.3");
        ArchiveEntries leaving = serverFiles();
        leaving.push_back({"../../left", "behind"});
        service.offer("1.22.5", {tarGzOf(leaving)});
        VERIFY_REFUSED(runAtlas({"installs", "add", "1.22.3", "1.22"}), "'1.22' is not a game version");
        VERIFY_REFUSED(runAtlas({"installs", "remove", ".."}), "'..' is not a game version");
        VERIFY_REFUSED(addInstall("1.22.4"), "no such version. The nearest are 1.22.3, 1.22.5.");
        VERIFY_REFUSED(addInstall("1.22.5"), "'../../left' is outside the install's folder");
        VERIFY_REFUSED(addInstall("1.22.3", {{"XDG_CACHE_HOME", put(service.home.filePath("file"), "")}}),
                       "cannot write in '");
    }

    void aFullDiskLeavesNothing() {
        SKIP_ON_WINDOWS("The fault is made with a POSIX call.");
#ifndef Q_OS_WIN
        DownloadService service;
        ArchiveEntries entries = serverFiles();
        entries.push_back({"zeros", QByteArray(1'000'000, 0)});
        service.offer("1.22.3", {tarGzOf(entries)});
        const std::pair<rlim_t, const char*> cases[] = {
            {0, "installs': File too large"},
            {100'000, "archive': File too large"},
            {500'000, "'zeros' cannot be written: File too large"}};
        for (const auto& [room, cause] : cases) {
            QProcess process;
            process.setChildProcessModifier(
                [limit = rlimit{room, room}] { setrlimit(RLIMIT_FSIZE, &limit); });
            startProgram(process, buildPath("bin/atlas"), {"installs", "add", "1.22.3"});
            VERIFY_REFUSED(finishProgram(process), cause);
        }
#endif
    }

    void removesLinksAndNotWhatTheyLeadTo() {
        SKIP_ON_WINDOWS("It has no symbolic links for everyone.");
        DownloadService service;
        service.offer("1.22.3");
        const QString mine = QFileInfo(put(service.home.filePath("mine/VintagestoryLib.dll"), "mine")).path();
        QVERIFY(QFile::link(mine, addInstall("1.22.3").out.trimmed() + "/Mods"));
        QVERIFY(QFile::link(mine, installsFolder() + "/1.22.4"));
        QVERIFY(QFile::link(mine, installsFolder() + "/.1.22.4.work"));
        QCOMPARE(runAtlas({"installs", "remove", "1.22.3", "1.22.4"}).exitCode, 0);
        QCOMPARE(cacheEntries(), QStringList());
        QCOMPARE(contents(mine + "/VintagestoryLib.dll"), "mine");
    }

    void saysWhenItsFetcherIsMissing() {
        const DownloadService service;
        const QFileInfo program(QStandardPaths::findExecutable("atlas", {buildPath("bin")}));
        const QString alone = service.home.filePath(program.fileName());
        QVERIFY(QFile::copy(program.filePath(), alone));
        VERIFY_REFUSED(runProgram(alone, {"installs", "add", "1.22.3"}), "fetch-game' does not start");
    }

    void helpShowsTheWholeFamily() {
        const QString help = runAtlas({"installs", "--help"}).out;
        for (const char* part : {"installs add VERSION...", "installs remove VERSION...", "--folder"})
            VERIFY_CONTAINS(help, part);
    }
};

ATLAS_TEST(InstallsCommandTest)
#include "installs_command_test.moc"
