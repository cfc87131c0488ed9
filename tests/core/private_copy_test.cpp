#include "core/base/files.h"
#include "core/staging/private_copy.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTemporaryDir>

#include <thread>

using namespace atlas;
using namespace atlas::test;

class PrivateCopyTest : public QObject {
    Q_OBJECT
    std::optional<QTemporaryDir> root_;
    QString assembly_;

    QString path(const QString& relative) const {
        return QDir(root_->path()).canonicalPath() + '/' + relative;
    }
    QStringList siblings() const {
        return QDir(path("bin")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    static QString folderOf(const PrivateCopy& copy) { return QFileInfo(copy.assembly()).path(); }
    static QStringList modsOf(const PrivateCopy& copy) {
        const QString manifest = contents(folderOf(copy) + "/atlas-mods.generated.txt");
        return QDir::fromNativeSeparators(manifest).split('\n', Qt::SkipEmptyParts);
    }

    /// Until it is destroyed, or for `rounds`, gives the first file of the output and a mod a new content.
    std::jthread keepBuilding(int rounds) const {
        // Large, so that the two are copied at different times.
        put(path("bin/net 10/large.dll"), QByteArray(64 << 20, 'x'));
        put(path("bin/net 10/atlas-mods.generated.txt"), put(path("mod/Mod.dll"), "").toUtf8());
        put(path("bin/net 10/A.dll"), "");
        return std::jthread([this, rounds](const std::stop_token& stop) {
            for (int round = 0; round < rounds && !stop.stop_requested(); ++round) {
                for (const char* name : {"bin/net 10/A.dll", "mod/Mod.dll"}) {
                    if (QFile file(path(name)); file.open(QIODevice::Append))
                        file.write("+");
                }
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            }
        });
    }

private slots:
    void init() {
        root_.emplace();
        assembly_ = put(path("bin/net 10/Tésts.dll"), "tests");
        put(path("bin/net 10/VintagestoryAPI.dll"), "old");
        put(path("game/VintagestoryAPI.dll"), "new");
        put(path("game/VintagestoryAPI.pdb"), "symbols");
    }

    void isAStagedHiddenSiblingThatGoesWithItsOwner() {
        put(path("bin/net 10/deep/er/.hidden"), "deep");
        QFile::setPermissions(path("bin/net 10/VintagestoryAPI.dll"), QFile::ReadOwner);
        {
            const auto copy = PrivateCopy::create(assembly_, path("game"));
            VERIFY_OK(copy);
            const QString folder = QFileInfo((*copy)->assembly()).path();
            QCOMPARE(QFileInfo(folder).path(), path("bin"));
            QVERIFY(QFileInfo(folder).fileName().startsWith('.'));
            QCOMPARE(contents((*copy)->assembly()), "tests");
            QCOMPARE(contents(folder + "/deep/er/.hidden"), "deep");
            QCOMPARE(contents(folder + "/VintagestoryAPI.dll"), "new");
        }
        QCOMPARE(contents(path("bin/net 10/VintagestoryAPI.dll")), "old");
        QCOMPARE(siblings(), QStringList{"net 10"});
    }

    void failureLeavesNothing() {
        QFile::remove(path("game/VintagestoryAPI.pdb"));
        QVERIFY(!PrivateCopy::create(assembly_, path("game")));
        VERIFY_CONTAINS(PrivateCopy::create(path("bin/net 10/None.dll"), {}).error().message, "None.dll");
        QCOMPARE(siblings(), QStringList{"net 10"});
    }

    void sweepsAbandonedCopiesAndNothingElse() {
        const auto live = PrivateCopy::create(assembly_, {});
        const QString killed = path("bin/.atlas-copy-" + QString(32, 'a'));
        const QString unlocked = path("bin/.atlas-copy-" + QString(32, 'b'));
        put(killed + "/Tests.dll", "");
        put(unlocked + "/Tests.dll", "");
        // The live lock, as a process that no longer exists would have written it.
        const QString liveLock = QFileInfo((*live)->assembly()).path() + ".lock";
        const QByteArray lock = contents(liveLock);
        put(killed + ".lock", "2147483644" + lock.mid(lock.indexOf('\n')));
        const QString notOurs = put(path("bin/.atlas-copy-notes/mine.txt"), "mine");
        if (QFile aged(liveLock); aged.open(QIODevice::ReadWrite))
            aged.setFileTime(QDateTime::currentDateTime().addDays(-9), QFile::FileModificationTime);

        VERIFY_OK(PrivateCopy::create(assembly_, {}));
        QVERIFY(!QFile::exists(killed) && !QFile::exists(killed + ".lock") && !QFile::exists(unlocked));
        QCOMPARE(contents((*live)->assembly()), "tests");
        QCOMPARE(contents(notOurs), "mine");
    }

    void aRebuildChangesNoneOfItsMods() {
        const QStringList files{"bin/net 10/atlas-mods/Pump/assets/a.json", "one/mód/modinfo.json",
                                "two/mód/modinfo.json", "code/Code.dll"};
        for (const QString& file : files)
            put(path(file), file.toUtf8());
        const QStringList lines{path("bin/net 10/atlas-mods/Pump"),
                                "  " + path("one/mód/"),
                                "",
                                path("two/mód"),
                                path("code/Code.dll"),
                                path("missing.zip")};
        const QByteArray manifest = "\xEF\xBB\xBF" + lines.join("\r\n").toUtf8();
        put(path("bin/net 10/atlas-mods.generated.txt"), manifest);

        const auto copy = PrivateCopy::create(assembly_, {});
        VERIFY_OK(copy);
        for (const QString& file : files)
            put(path(file), "rebuilt");
        const QStringList mods = modsOf(**copy);
        QStringList names;
        for (const QString& mod : mods)
            names += QFileInfo(mod).fileName();
        QCOMPARE(names, (QStringList{"Pump", "mód", "mód", "Code.dll", "missing.zip"}));
        QCOMPARE((QStringList{contents(mods[0] + "/assets/a.json"), contents(mods[1] + "/modinfo.json"),
                              contents(mods[2] + "/modinfo.json"), contents(mods[3])}),
                 files);
        QCOMPARE(mods[4], path("missing.zip"));
        QCOMPARE(contents(path("bin/net 10/atlas-mods.generated.txt")), manifest);
    }

    void aModMayHoldTheTests() {
        put(path("modinfo.json"), "{}");
        put(path("bin/net 10/atlas-mods.generated.txt"), path("").toUtf8());
        const auto copy = PrivateCopy::create(assembly_, {});
        VERIFY_OK(copy);
        QCOMPARE(contents(modsOf(**copy).value(0) + "/modinfo.json"), "{}");
        QCOMPARE(
            QDir(modsOf(**copy).value(0) + "/bin").entryList({".atlas*"}, QDir::AllEntries | QDir::Hidden),
            QStringList());
    }

    void aBuildUnderWayIsWaitedFor() {
        const std::jthread build = keepBuilding(500);
        const auto copy = PrivateCopy::create(assembly_, {});
        VERIFY_OK(copy);
        QCOMPARE(contents(folderOf(**copy) + "/A.dll").size(), 500);
        QCOMPARE(contents(modsOf(**copy).value(0)).size(), 500);
    }

    void aBuildThatNeverEndsIsAnError() {
        const std::jthread build = keepBuilding(INT_MAX);
        const auto copy = PrivateCopy::create(assembly_, {});
        QVERIFY(!copy);
        VERIFY_CONTAINS(copy.error().message, "net 10' or one of its mods kept changing");
        QCOMPARE(siblings(), QStringList{"net 10"});
    }

#ifndef Q_OS_WIN
    void isAsPrivateAsItsSource() {
        put(path("bin/net 10/closed/secret"), "");
        runProgram("chmod", {"go=", path("bin/net 10"), path("bin/net 10/closed"),
                             path("bin/net 10/VintagestoryAPI.dll")});
        const auto copy = PrivateCopy::create(assembly_, path("game"));
        VERIFY_OK(copy);
        for (const char* name : {"", "/closed", "/VintagestoryAPI.dll"})
            QCOMPARE(QFile::permissions(folderOf(**copy) + name).toInt() & 0x77, 0);
    }

    void noLinkInItLeadsIntoTheBuild() {
        const QString built = put(path("bin/net 10/data/file"), "built");
        QVERIFY(QFile::link(path("bin/net 10/data"), path("bin/net 10/absolute")));
        QVERIFY(QFile::link("../net 10/data", path("bin/net 10/roundabout")));
        QVERIFY(QFile::link(path("bin/net 10"), path("bin/net 10/data/top")));
        QVERIFY(QFile::link(built, path("bin/net 10/file")));
        const auto copy = PrivateCopy::create(assembly_, {});
        VERIFY_OK(copy);
        for (const char* name : {"/absolute/file", "/roundabout/file", "/data/top/data/file", "/file"}) {
            QVERIFY(QFile::exists(folderOf(**copy) + name));
            put(folderOf(**copy) + name, name);
            QCOMPARE(contents(built), "built");
        }
    }

#ifdef Q_OS_LINUX
    void aNameNeedNotBeText() {
        QCOMPARE(
            runProgram("sh", {"-c", R"sh(touch "$0/$(printf 'caf\351')")sh", path("bin/net 10")}).exitCode,
            0);
        {
            const auto copy = PrivateCopy::create(assembly_, {});
            VERIFY_OK(copy);
            VERIFY_CONTAINS(runProgram("ls", {"-b", folderOf(**copy)}).out, "caf\\351");
        }
        QCOMPARE(siblings(), QStringList{"net 10"});
        QVERIFY(removeFolder(path("bin")));
    }
#endif

    void linksWorkAndTheirTargetsSurvive() {
        const QString asset = put(path("assets/a.json"), "asset");
        QVERIFY(QFile::link("../../assets", path("bin/net 10/assets")));
        QVERIFY(QFile::link(asset, path("bin/net 10/a.json")));
        QVERIFY(QFile::link(".", path("bin/net 10/cycle")));
        QVERIFY(QFile::link("nowhere", path("bin/net 10/dangling")));
        QVERIFY(QFile::link("bin/net 10", path("shortcut")));
        QVERIFY(QFile::link(path("assets"), path("bin/.atlas-copy-" + QString(32, 'c'))));
        {
            const auto copy = PrivateCopy::create(path("shortcut/Tésts.dll"), {});
            VERIFY_OK(copy);
            const QString folder = QFileInfo((*copy)->assembly()).path();
            QCOMPARE(contents(folder + "/assets/a.json"), "asset");
            QCOMPARE(contents(folder + "/a.json"), "asset");
        }
        QCOMPARE(contents(asset), "asset");
        QCOMPARE(siblings().size(), 2);
    }
#endif
};

ATLAS_TEST(PrivateCopyTest)
#include "private_copy_test.moc"
