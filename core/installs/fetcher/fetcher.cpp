#include "core/installs/fetcher/fetcher.h"

#include "core/installs/cache.h"
#include "core/installs/catalog.h"
#include "core/installs/fetcher/download.h"
#include "core/installs/fetcher/unpack.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QThread>

namespace atlas {
namespace {

using Stage = FetchProgress::Stage;

Status waitForClaim(InstallClaim& claim, const FetchListener& listener) {
    // Qt's own waiting backs off to pauses of five seconds.
    for (;; QThread::msleep(100)) {
        const auto taken = claim.take({});
        if (!taken)
            return taken.error();
        if (*taken)
            return {};
        listener({Stage::Waiting});
    }
}

Expected<ServerArchive> lookUpServer(const QString& version, const FetchLimits& limits) {
    const auto url = catalogUrl();
    if (!url)
        return url.error();
    QByteArray text;
    const auto origin =
        download(*url, limits.catalogBytes, limits.silence, [&](const QByteArray& piece, qint64) {
            text += piece;
            return Status();
        });
    if (!origin)
        return Error{"the catalog cannot be read from " + origin.error().message};
    return findInCatalog(text, *origin, version, serverPlatform());
}

/// An error of the kind Output is the disk's, which no other mirror would mend.
Status downloadChecked(const QUrl& url, const QByteArray& md5, const QString& path,
                       const FetchListener& listener, const FetchLimits& limits) {
    const auto cannotSave = [&path] {
        const QString cause = qt_error_string();
        return Error{QString("cannot write '%1': %2").arg(path, cause), Error::Kind::Output};
    };
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return cannotSave();
    QCryptographicHash hash(QCryptographicHash::Md5);
    const auto downloaded = download(url, limits.archiveBytes, limits.silence,
                                     [&](const QByteArray& piece, qint64 total) -> Status {
                                         if (file.write(piece) != piece.size())
                                             return cannotSave();
                                         hash.addData(piece);
                                         listener({Stage::Downloading, file.pos(), total});
                                         return {};
                                     });
    if (!downloaded)
        return downloaded.error();
    if (const QByteArray actual = hash.result().toHex(); actual != md5)
        return Error{QString("%1: its MD5 checksum is %2, but the catalog gives %3")
                         .arg(shownUrl(url), QString::fromLatin1(actual), QString::fromLatin1(md5))};
    return {};
}

Status downloadFromAnyMirror(const ServerArchive& server, const QString& path, const FetchListener& listener,
                             const FetchLimits& limits) {
    QStringList failures;
    for (const QUrl& mirror : server.mirrors) {
        const Status downloaded = downloadChecked(mirror, server.md5, path, listener, limits);
        if (downloaded || downloaded.error().kind == Error::Kind::Output)
            return downloaded;
        failures += downloaded.error().message;
    }
    return Error{failures.size() == 1 ? failures.first()
                                      : "every mirror failed.\n  " + failures.join("\n  ")};
}

} // namespace

Status fetchIntoCache(const QString& version, const FetchListener& listener, const FetchLimits& limits) {
    if (const Status valid = checkGameVersion(version); !valid)
        return valid;
    sweepInstalls();
    InstallClaim claim(version);
    if (const Status claimed = waitForClaim(claim, listener); !claimed || cachedInstall(version))
        return claimed;

    listener({Stage::Catalog});
    const auto server = lookUpServer(version, limits);
    if (!server)
        return server.error();
    const QString archive = claim.workFolder() + "/archive";
    if (const Status downloaded = downloadFromAnyMirror(*server, archive, listener, limits); !downloaded)
        return downloaded;

    const qint64 size = QFileInfo(archive).size();
    const auto install = unpackInstall(archive, claim.workFolder() + "/files", limits, [&](qint64 done) {
        listener({Stage::Unpacking, std::min(done, size), size});
    });
    if (!install)
        return install.error();
    return claim.publish(*install);
}

} // namespace atlas
