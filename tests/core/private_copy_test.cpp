#include "core/staging/private_copy.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTemporaryDir>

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

#ifndef Q_OS_WIN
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
