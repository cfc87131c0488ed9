#pragma once

#include "core/base/json.h"
#include "core/installs/cache.h"
#include "core/installs/catalog.h"
#include "tests/installs/archives.h"
#include "tests/installs/web_server.h"
#include "tests/support/program.h"

#include <QCryptographicHash>
#include <QDir>
#include <QTemporaryDir>

namespace atlas::test {

/// A catalog on loopback and an empty cache, which this process and its children use from now on.
class DownloadService : public WebServer {
public:
    explicit DownloadService(const std::optional<QSslConfiguration>& tls = {}) : WebServer(tls) {
        qputenv("XDG_CACHE_HOME", home.filePath("the cache").toLocal8Bit());
        qputenv("ATLAS_GAME_CATALOG", url("/catalog.json").toUtf8());
        qunsetenv("SSL_CERT_FILE");
    }

    /// Puts a version into the catalog, with the checksum of `archive`.
    void list(const QString& version, const QStringList& mirrors, const QByteArray& archive) {
        Json& entry = catalog[version.toStdString()][serverPlatform().toStdString()];
        entry = {{"md5", QCryptographicHash::hash(archive, QCryptographicHash::Md5).toHex().toStdString()}};
        for (qsizetype at = 0; at < mirrors.size(); ++at)
            entry["urls"]["mirror" + std::to_string(at)] = mirrors[at];
        serve("/catalog.json", {jsonText(catalog)});
    }

    /// Lists a version and serves it at "/VERSION".
    void offer(const QString& version, const WebAnswer& archive = {tarGzOf(serverFiles())}) {
        list(version, {serve('/' + version, archive)}, archive.body);
    }

    void offerStalling(const QString& version) {
        offer(version, {.body = tarGzOf(serverFiles()), .ending = WebAnswer::Ending::StallsHalfway});
    }

    QTemporaryDir home;
    Json catalog;
};

/// Everything at the top of the cache, hidden files too.
inline QStringList cacheEntries() {
    return QDir(installsFolder())
        .entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
}

inline bool holdsServerFiles(const QString& folder) {
    return std::ranges::all_of(serverFiles(), [&](const ArchiveEntry& file) {
        return contents(folder + '/' + file.name) == file.content;
    });
}

inline Finished addInstall(const QString& version, const Environment& environment = {}) {
    return runAtlas({"installs", "add", version}, environment);
}

} // namespace atlas::test

/// Verifies that a command ended with exit code 2, named `cause`, and left the cache empty.
#define VERIFY_REFUSED(finished, cause)                                                                      \
    do {                                                                                                     \
        const Finished refused = (finished);                                                                 \
        VERIFY_CONTAINS(refused.err, cause);                                                                 \
        QCOMPARE(refused.exitCode, 2);                                                                       \
        QCOMPARE(refused.out, "");                                                                           \
        QCOMPARE(cacheEntries(), QStringList());                                                             \
    } while (false)
