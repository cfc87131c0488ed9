#include "core/installs/catalog.h"

#include "core/installs/game_version.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTextStream>

namespace atlas {
namespace {

bool isWebUrl(const QUrl& url) {
    return url.isValid() && !url.host().isEmpty() && (url.scheme() == "https" || url.scheme() == "http");
}

QString nearestWithServer(const QJsonObject& catalog, const QString& version, const QString& platform) {
    QStringList versions;
    for (auto entry = catalog.begin(); entry != catalog.end(); ++entry) {
        if (isGameVersion(entry.key()) && entry.value().toObject().value(platform).isObject())
            versions += entry.key();
    }
    if (versions.isEmpty())
        return QString("It has no %1 of any version, so name an install's folder instead.").arg(platform);
    return QString("The nearest are %1.").arg(nearestVersions(versions, version).join(", "));
}

/// An error completes a sentence about the catalog.
Expected<ServerArchive> readServerEntry(const QJsonObject& entry, const QUrl& origin) {
    constexpr qsizetype maxMirrors = 16;
    static const QRegularExpression md5Form(QRegularExpression::anchoredPattern("[0-9a-f]{32}"));
    const QString md5 = entry["md5"].toString().toLower();
    if (!md5Form.match(md5).hasMatch())
        return Error{"gives no MD5 checksum for it, so a download could not be checked"};

    ServerArchive archive{.md5 = md5.toLatin1()};
    bool hasPlainHttp = false;
    const QJsonObject urls = entry["urls"].toObject();
    for (const auto& address : urls) {
        const QUrl given(address.toString());
        const QUrl url = origin.resolved(given);
        if (given.isEmpty() || !given.isValid() || !isWebUrl(url))
            continue;
        if (origin.scheme() == "https" && url.scheme() != "https")
            hasPlainHttp = true;
        else if (archive.mirrors.size() < maxMirrors && !archive.mirrors.contains(url))
            archive.mirrors += url;
    }
    if (archive.mirrors.isEmpty())
        return Error{hasPlainHttp ? "gives only plain http addresses for it, which an https catalog must not"
                                  : "gives no http or https address for it"};
    return archive;
}

} // namespace

Expected<QUrl> catalogUrl() {
    const QString given = qEnvironmentVariable("ATLAS_GAME_CATALOG").trimmed();
    const QUrl url(given.isEmpty() ? "https://api.vintagestory.at/stable-unstable.json" : given);
    if (!isWebUrl(url))
        return Error{"ATLAS_GAME_CATALOG must be an address that starts with https:// or http://"};
    return url;
}

QString serverPlatform() {
#if defined(Q_OS_WIN)
    return "windowsserver";
#elif defined(Q_OS_MACOS)
    return "macserver";
#else
    return "linuxserver";
#endif
}

QString shownUrl(const QUrl& url) {
    return url.toDisplayString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
}

Expected<ServerArchive> findInCatalog(const QByteArray& catalog, const QUrl& origin, const QString& version,
                                      const QString& platform) {
    const auto refusal = [&origin](const QString& predicate) {
        return Error{QString("the catalog at %1 %2").arg(shownUrl(origin), predicate)};
    };
    // The stream follows a byte order mark, which a mirror's catalog may have from an editor.
    QJsonParseError syntax;
    const auto document = QJsonDocument::fromJson(QTextStream(catalog).readAll().toUtf8(), &syntax);
    if (document.isNull())
        return refusal("is not valid JSON: " + syntax.errorString());
    if (!document.isObject())
        return refusal("is not a JSON object of versions");

    const QJsonObject versions = document.object();
    const QJsonValue entry = versions[version][platform];
    if (!entry.isObject()) {
        const QString missing = versions.contains(version) ? platform + " of this version" : "such version";
        return refusal(QString("has no %1. %2").arg(missing, nearestWithServer(versions, version, platform)));
    }
    auto archive = readServerEntry(entry.toObject(), origin);
    if (!archive)
        return refusal(archive.error().message);
    return archive;
}

} // namespace atlas
