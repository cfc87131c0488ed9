#include "core/installs/cache.h"
#include "core/staging/file_version.h"
#include "tests/support/registry.h"
#include "tests/support/sample_copy.h"

#include <QDir>
#include <QRandomGenerator>

using namespace atlas;
using namespace atlas::test;

class StageTest : public QObject {
    Q_OBJECT
    const QString api_ = "[Atlas] VintagestoryAPI.dll and VintagestoryAPI.pdb: ";
    const QString json_ = "[Atlas] Newtonsoft.Json.dll: ";
    const QString staged_ = "staged from the VINTAGE_STORY install.\n";
    const QString matches_ = "already matches the VINTAGE_STORY install, nothing to do.\n";
    const QString absent_ = "no local copy to stage, nothing to do.\n";

    static QByteArray newtonsoft(const QString& release) {
        return contents(buildPath(release == "13.0.3"
                                      ? "share/atlas-explorer/sample/installs/fork/Lib/Newtonsoft.Json.dll"
                                      : "tests/newtonsoft/" + release + ".dll"));
    }

private slots:
    void takesAFolderOrADll() {
        const SampleCopy sample;
        const Finished first = runAtlas({"stage", sample.assembly()}, sample.on("fork"));
        QCOMPARE(first.out, api_ + staged_ + json_ + matches_);
        QCOMPARE(first.exitCode, 0);
        for (const QString name : {"VintagestoryAPI.dll", "VintagestoryAPI.pdb"})
            QCOMPARE(contents(sample.output(name)), contents(sample.install("fork") + '/' + name));
        QCOMPARE(runAtlas({"stage", sample.output("")}, sample.on("fork")).out,
                 api_ + matches_ + json_ + matches_);
        QCOMPARE(runAtlas({"stage", sample.path("mods")}, sample.on("fork")).out,
                 api_ + absent_ + json_ + absent_);
    }

    void replacesOnlyAnOlderNewtonsoft_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("older") << "13.0.1"
                               << "13.0.3";
        QTest::newRow("same") << "13.0.3"
                              << "13.0.3";
        QTest::newRow("newer") << "13.0.4"
                               << "13.0.4";
    }
    void replacesOnlyAnOlderNewtonsoft() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const SampleCopy sample;
        const QString local = put(sample.output("Newtonsoft.Json.dll"), newtonsoft(before));
        QCOMPARE(runAtlas({"stage", sample.assembly()}, sample.on("vanilla")).out,
                 api_ + matches_ + json_ + (before == after ? matches_ : staged_));
        QVERIFY(contents(local) == newtonsoft(after));
    }

    void readsFileVersionsAndSurvivesDamage() {
        // All three have the assembly version 13.0.0.0.
        QCOMPARE(fileVersionOf(newtonsoft("13.0.1")), (FileVersion{13, 0, 1, 25517}));
        QCOMPARE(fileVersionOf(newtonsoft("13.0.3")), (FileVersion{13, 0, 3, 27908}));
        QCOMPARE(fileVersionOf(newtonsoft("13.0.4")), (FileVersion{13, 0, 4, 30916}));

        const QByteArray image = newtonsoft("13.0.1");
        for (int size = 0; size < 2000; ++size)
            QCOMPARE(fileVersionOf(image.left(size)), FileVersion{});
        QRandomGenerator random(7);
        for (int round = 0; round < 2000; ++round) {
            QByteArray damaged = image;
            damaged[random.bounded(512)] = char(random.bounded(256));
            const FileVersion version = fileVersionOf(damaged);
            QVERIFY(version == FileVersion{} || version == fileVersionOf(image));
        }
    }

    void anInstallWithoutAMarkerHasTheVersionOfItsApi() {
        const QTemporaryDir install;
        put(install.filePath("VintagestoryAPI.dll"), newtonsoft("13.0.3"));
        QCOMPARE(gameVersionOf(install.path()).value_or(""), "13.0.3");
    }

    void refusesWithTheCause() {
        const SampleCopy sample;
        QFile::remove(sample.install("fork") + "/VintagestoryAPI.pdb");
        const std::pair<Finished, QString> refusals[] = {
            {runAtlas({"stage", sample.assembly()}, {{"VINTAGE_STORY", {}}}), "Set VINTAGE_STORY"},
            {runAtlas({"stage", sample.output("None.dll")}, sample.on("vanilla")),
             "None.dll' does not exist"},
            {runAtlas({"stage", ""}, sample.on("vanilla")), "does not exist"},
            {runAtlas({"stage", sample.assembly()}, sample.on("fork")), "VintagestoryAPI.pdb"}};
        for (const auto& [run, cause] : refusals) {
            QCOMPARE(run.exitCode, 2);
            QCOMPARE(run.out, "");
            QVERIFY(run.err.startsWith("atlas: "));
            VERIFY_CONTAINS(run.err, cause);
        }
    }

#ifndef Q_OS_WIN
    void runningOutOfSpaceMidwayChangesNothing() {
        const SampleCopy sample;
        put(sample.output("Newtonsoft.Json.dll"), newtonsoft("13.0.1"));
        const auto listing = [&] { return QDir(sample.output("")).entryList(QDir::Files | QDir::Hidden); };
        const QStringList before = listing();
        // The API pair fits under this limit, and Newtonsoft.Json.dll, which is copied after it, does not.
        const Finished run = runProgram(
            "sh",
            {"-c", R"(ulimit -f 200 && exec "$0" stage "$1")", buildPath("bin/atlas"), sample.assembly()},
            sample.on("fork"));
        QCOMPARE(run.exitCode, 2);
        QCOMPARE(listing(), before);
        for (const QString name : {"VintagestoryAPI.dll", "VintagestoryAPI.pdb"})
            QCOMPARE(contents(sample.output(name)), contents(sample.install("vanilla") + '/' + name));
    }
#endif
};

ATLAS_TEST(StageTest)
#include "stage_test.moc"
