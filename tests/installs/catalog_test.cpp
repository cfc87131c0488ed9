#include "core/installs/catalog.h"
#include "core/installs/game_version.h"
#include "tests/support/registry.h"

#include <QStringEncoder>

using namespace atlas;

class CatalogTest : public QObject {
    Q_OBJECT

    /// JSON is written with single quotes here, because moc misreads an address in a raw string.
    static Expected<ServerArchive> find(QByteArray catalog, const QString& version = "1.22.3") {
        return findInCatalog(catalog.replace('\'', '"').replace("SUM", QByteArray(32, 'A')),
                             QUrl("https://me:secret@a.test/game/all.json"), version, "linuxserver");
    }

    static QByteArray catalogWith(const QByteArray& entry) {
        return "{'1.22.3': {'linuxserver':" + entry + "}}";
    }

private slots:
    void tellsVersionsFromOtherNames() {
        for (const char* version : {"1.22.3", "1.4.7.2", "1.23.0-rc.1", "1.23.0-pre.12", "1.23.0-dev"})
            QVERIFY2(isGameVersion(version), version);
        for (const char* other : {"", "1.22", "vanilla", "./1.22.3", "1.22.3/..", "1.22.3\n", "1.22.3-",
                                  "1.22.٣", "1.22.99999999999"})
            QVERIFY2(!isGameVersion(other), other);
    }

    void ordersVersionsByRelease() {
        const QStringList order{"fork",         "1.9.14",        "1.21.6",      "1.22.0-dev.1",
                                "1.22.0-pre.2", "1.22.0-pre.10", "1.22.0-rc.1", "1.22.0",
                                "1.22.0.1",     "1.22.3",        "1.22.10",     "2.0.0"};
        for (qsizetype one = 0; one < order.size(); ++one) {
            for (qsizetype other = 0; other < order.size(); ++other)
                QCOMPARE(isOlderVersion(order[one], order[other]), one < other);
        }
    }

    void namesTheNearestVersions() {
        const QStringList versions{"1.22.10", "1.9.0", "1.22.1", "1.23.0-rc.1", "1.21.0", "1.22.0", "1.23.0"};
        QCOMPARE(nearestVersions(versions, "1.22.5").join(' '), "1.22.0 1.22.1 1.22.10 1.23.0-rc.1");
        QCOMPARE(nearestVersions(versions, "1.0.0").join(' '), "1.9.0 1.21.0");
        QCOMPARE(nearestVersions(versions, "3.0.0").join(' '), "1.23.0-rc.1 1.23.0");
        QCOMPARE(nearestVersions({}, "1.0.0"), QStringList());
    }

    void readsAnEntryHoweverItWasSaved() {
        const QString text =
            "{'note': 1, '1.22.2': {'linuxserver': []}, '1.22.3': {'linuxserver': {'latest': true, "
            "'md5': '0123456789ABCDEF0123456789abcdef', 'urls': {'a': 'http://b.test/s', 'b': 'file:///s', "
            "'c': 5, "
            "'cdn': 'https://b.test/s', 'local': 'files/s', 'same': 'https://b.test/s'}}}}";
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE}) {
            const auto archive = find(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text));
            VERIFY_OK(archive);
            QCOMPARE(archive->md5, "0123456789abcdef0123456789abcdef");
            QCOMPARE(QUrl::toStringList(archive->mirrors).join(' '),
                     "https://b.test/s https://me:secret@a.test/game/files/s");
        }
    }

    void namesWhatIsWrong_data() {
        QTest::addColumn<QByteArray>("catalog");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a page") << QByteArray("<html>Sign in</html>") << "is not valid JSON";
        QTest::newRow("nothing") << QByteArray() << "is not valid JSON";
        QTest::newRow("deep") << QByteArray(1 << 20, '[') << "too deeply nested";
        QTest::newRow("a list") << QByteArray("[]") << "is not a JSON object";
        QTest::newRow("unknown") << QByteArray("{'1.22.4': {'linuxserver': {}}, '1.22.2': {'mac': {}}}")
                                 << "has no such version. The nearest are 1.22.4.";
        QTest::newRow("platform") << QByteArray("{'1.22.3': {'mac': {}}, '1.22.2': {'linuxserver': {}}}")
                                  << "has no linuxserver of this version. The nearest are 1.22.2.";
        QTest::newRow("no server") << QByteArray("{'1.22.3': {'mac': {}}}") << "name an install's folder";
        QTest::newRow("no sum") << catalogWith("{'urls': {'cdn': 'https://b.test/s'}}") << "no MD5 checksum";
        QTest::newRow("no address") << catalogWith("{'md5': 'SUM'}") << "no http or https address";
        QTest::newRow("plain") << catalogWith("{'md5': 'SUM', 'urls': {'cdn': 'HTTP://b.test/s'}}")
                               << "only plain http";
    }
    void namesWhatIsWrong() {
        QFETCH(QByteArray, catalog);
        QFETCH(QString, cause);
        const auto archive = find(catalog);
        QVERIFY(!archive);
        VERIFY_CONTAINS(archive.error().message, cause);
        VERIFY_CONTAINS(archive.error().message, "the catalog at https://a.test/game/all.json ");
    }
};

ATLAS_TEST(CatalogTest)
#include "catalog_test.moc"
