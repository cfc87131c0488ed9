#pragma once

#include "core/base/expected.h"

#include <QUrl>

namespace atlas {

/// One version's server for one platform.
struct ServerArchive {
    QList<QUrl> mirrors; ///< At least one. All are https, or http if the catalog is.
    QByteArray md5;      ///< In lower-case hex.
};

/// ATLAS_GAME_CATALOG, or else the official catalog.
Expected<QUrl> catalogUrl();

/// The catalog's name for this system's server, such as "linuxserver".
QString serverPlatform();

/// An address for a message, without its user name and password.
QString shownUrl(const QUrl& url);

/// Looks a version up in the text of a catalog that was read from `origin`.
Expected<ServerArchive> findInCatalog(const QByteArray& catalog, const QUrl& origin, const QString& version,
                                      const QString& platform);

} // namespace atlas
