#pragma once

#include "core/base/expected.h"

#include <QByteArray>

#include <functional>

class QIODevice;

namespace atlas {

/// Absolute and clean, naming the same file. Symbolic links stay, unless a ".." follows.
QString absolutePath(const QString& path);

/// A text file as users save it: UTF-8, or what its byte order mark says. Refused past 256 MiB.
Expected<QString> readTextFile(const QString& path);

/// Writes a file whole or not at all, creating its parents. `write` returns false to abandon it.
Status writeFile(const QString& path, const std::function<bool(QIODevice&)>& write);
Status writeFile(const QString& path, const QByteArray& bytes);

/// Copies by writeFile, so that `to` is replaced whole or left as it was.
Status copyFile(const QString& from, const QString& to);

/// Removes a folder and what it holds, but nothing that a link in it leads to. False if any is left.
bool removeFolder(const QString& path);

} // namespace atlas
