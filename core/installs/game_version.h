#pragma once

#include <QStringList>

namespace atlas {

/// Whether `text` has the form of 1.22.3 or 1.23.0-rc.1. Such a text is also safe as a folder's name.
bool isGameVersion(const QString& text);

/// The order of release: 1.9.0, 1.22.0-pre.2, 1.22.0-rc.1, 1.22.0. What is no version comes before any.
bool isOlderVersion(const QString& one, const QString& other);

/// The two versions on each side of `wanted`, oldest first.
QStringList nearestVersions(QStringList versions, const QString& wanted);

} // namespace atlas
