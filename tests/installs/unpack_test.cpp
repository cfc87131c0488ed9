#include "core/installs/fetcher/unpack.h"
#include "tests/installs/download_service.h"
#include "tests/support/registry.h"
#include "tests/support/snapshot.h"

#include <QRandomGenerator>

using namespace atlas;
using namespace atlas::test;

class UnpackTest : public QObject {
    Q_OBJECT
    using Kind = ArchiveEntry::Kind;
    std::optional<QTemporaryDir> root_;

    Expected<QString> unpack(const QByteArray& archive, const FetchLimits& limits = {}) {
        QFile file(root_->filePath("archive")); // Not put(), whose wait for the disk adds up.
        if (!file.open(QIODevice::WriteOnly) || file.write(archive) != archive.size() || !file.flush())
            qFatal("%s", qPrintable(file.errorString()));
        return unpackInstall(file.fileName(), root_->filePath("a/b/files"), limits, [](qint64) {});
    }

    static ArchiveEntries serverWith(ArchiveEntries more, const QString& prefix = {}) {
        more.insert(more.begin(), {prefix + "VintagestoryLib.dll", "library"});
        return more;
    }

    static QString causeOf(const Expected<QString>& install) {
        return install ? "accepted" : install.error().message;
    }

private slots:
    void init() { root_.emplace(); }

    void findsTheInstallInEitherFormat_data() {
        QTest::addColumn<QByteArray>("archive");
        for (const QString& prefix : QStringList{"", "./", "server/", "./vs/server/"}) {
            ArchiveEntries entries = serverFiles(prefix);
            entries.push_back({prefix + "assets/" + foreignName, "{}"});
            entries.push_back({prefix + "Mods/", {}, Kind::Folder});
            QTest::addRow("tar %s", qPrintable(prefix)) << tarGzOf(entries);
            QTest::addRow("zip %s", qPrintable(prefix)) << zipOf(entries);
        }
    }
    void findsTheInstallInEitherFormat() {
        QFETCH(QByteArray, archive);
        const auto install = unpack(archive);
        VERIFY_OK(install);
        QVERIFY(holdsServerFiles(*install));
        QCOMPARE(contents(*install + "/assets/" + foreignName), "{}");
        QVERIFY(QFileInfo(*install + "/Mods").isDir());
    }

    void keepsProgramsAndLinksInside() {
        SKIP_ON_WINDOWS("It has neither a bit for programs nor symbolic links for everyone.");
        const auto install = unpack(tarGzOf(serverWith({{"./", {}, Kind::Folder},
                                                        {"s/server.sh", "run", Kind::Program},
                                                        {"s/Lib/up", "../VintagestoryLib.dll", Kind::Link},
                                                        {"s/same", "s/server.sh", Kind::HardLink}},
                                                       "s/")));
        VERIFY_OK(install);
        QVERIFY(QFileInfo(*install + "/server.sh").isExecutable());
        QVERIFY(!QFileInfo(*install + "/VintagestoryLib.dll").isExecutable());
        QCOMPARE(runProgram("find", {*install, "-perm", "-4000"}).out, "");
        QCOMPARE(contents(*install + "/Lib/up"), "library");
        QCOMPARE(contents(*install + "/same"), "run");
    }

    void refusesWhatLeavesTheFolder() {
        const QString kept = put(root_->filePath("a/kept/file"), "mine");
        const QStringList before = snapshotOf(root_->filePath("a/kept"));
        const std::vector<ArchiveEntries> cases{
            serverWith({{"../../kept/file", "theirs"}}),
            serverWith({{"Lib/../../../kept/new", "theirs"}}),
            serverWith({{R"(..\..\kept\file)", "theirs"}}),
            serverWith({{kept, "theirs"}}),
            serverWith({{"link", kept.toUtf8(), Kind::Link}}),
            serverWith({{"Lib/link", "../..", Kind::Link}}),
            serverWith({{"link", "../../kept", Kind::Link}, {"link/file", "theirs"}}),
            serverWith({{"link", "../../kept/file", Kind::HardLink}, {"link", "theirs"}}),
            serverWith({{"link", kept.toUtf8(), Kind::HardLink}}),
            serverWith({{"link", "here/..", Kind::Link}, {"here", ".", Kind::Link}}),
            serverWith({{"s/link", "..", Kind::Link}}, "s/"),
        };
        for (const ArchiveEntries& entries : cases) {
            VERIFY_CONTAINS(causeOf(unpack(tarGzOf(entries))), "outside the install's folder");
            QCOMPARE(snapshotOf(root_->filePath("a/kept")), before);
            QDir(root_->filePath("a/b")).removeRecursively();
        }
        VERIFY_CONTAINS(causeOf(unpack(zipOf(cases[0]))), "'../../kept/file' is outside");
    }

    void noTangleOfLinksLeadsOut() {
        SKIP_ON_WINDOWS("It has no symbolic links for everyone.");
        QRandomGenerator random(12);
        const auto path = [&random](const QStringList& names) {
            QStringList parts;
            for (int left = random.bounded(1, 4); left > 0; --left)
                parts += names[random.bounded(names.size())];
            return parts.join('/');
        };
        int followed = 0;
        for (int round = 0; round < 400; ++round) {
            root_.emplace();
            ArchiveEntries links;
            for (int left = 3; left > 0; --left)
                links.push_back(
                    {path({"x", "y", "z"}), path({"x", "y", ".", "..", ".."}).toUtf8(), Kind::Link});
            const auto install = unpack(tarGzOf(serverWith(links)));
            for (const ArchiveEntry& link : install ? links : ArchiveEntries()) {
                const QString target = QFileInfo(*install + '/' + link.name).canonicalFilePath();
                QVERIFY2(target.isEmpty() || target.startsWith(QFileInfo(*install).canonicalFilePath()),
                         qPrintable(target));
                followed += target.isEmpty() ? 0 : 1;
            }
        }
        QVERIFY(followed > 10);
    }

    void namesWhatElseIsWrong_data() {
        QTest::addColumn<QByteArray>("archive");
        QTest::addColumn<QString>("cause");
        QByteArray flipped = zipOf(serverFiles());
        flipped[100'000] = char(~flipped[100'000]);
        QTest::newRow("empty") << QByteArray() << "it is empty";
        QTest::newRow("a page") << QByteArray("<html>Sign in</html>") << "not a sound .tar.gz or .zip";
        QTest::newRow("half a tar") << tarGzOf(serverFiles()).left(100'000) << "not a sound";
        QTest::newRow("half a zip") << zipOf(serverFiles()).left(100'000) << "not a sound";
        QTest::newRow("flipped") << flipped << "not a sound";
        QTest::newRow("no game") << zipOf({{"docs/readme.txt", "hello"}}) << "no VintagestoryLib.dll";
        QTest::newRow("pipe") << tarGzOf(serverWith({{"pipe", {}, Kind::Pipe}}))
                              << "'pipe' is neither a file";
        QTest::newRow("long") << tarGzOf(serverWith({{QString("a/").repeated(600) + 'a', {}}}))
                              << "limit of 1000";
        QTest::newRow("large") << tarGzOf(serverWith({{"zeros", QByteArray(2 << 20, 0)}}))
                               << "limit of 1 MiB";
        QTest::newRow("many") << tarGzOf(serverWith({{"a", {}}, {"b", {}}, {"c", {}}}))
                              << "entries than the limit of 3";
    }
    void namesWhatElseIsWrong() {
        QFETCH(QByteArray, archive);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(causeOf(unpack(archive, {.unpackedBytes = 1 << 20, .entries = 3})), cause);
    }
};

ATLAS_TEST(UnpackTest)
#include "unpack_test.moc"
