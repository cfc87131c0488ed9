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
/// What others write to as well is added to instead: a device, a pipe, an open descriptor such as
/// /dev/stdout or /dev/fd/3, and the file that GITHUB_STEP_SUMMARY names.
Status writeFile(const QString& path, const std::function<bool(QIODevice&)>& write);
Status writeFile(const QString& path, const QByteArray& bytes);

/// Whether the path names a file that exists, and that writeFile would replace rather than add to.
bool isReplacedByWriting(const QString& path);

/// Has writeFile call `flush` before it writes to what may be the console, so that queued lines come first.
void beforeWritingThrough(std::function<void()> flush);

/// Copies by writeFile, so that `to` is replaced whole or left as it was.
Status copyFile(const QString& from, const QString& to);

/// As copyFile, to a name of our own choosing below a folder that the user named. It follows no link there.
Status copyInto(const QString& folder, const QString& from, const QString& to);

/// A symbolic link, or on Windows a junction.
bool isLink(const QString& path);

/// Whether `path` starts with `folder`, and has no link and no ".." after that. It need not exist.
bool staysInside(const QString& folder, const QString& path);

/// Removes a folder and what it holds, but nothing that a link leads to: given a link, it removes only that.
/// False if any is left.
bool removeFolder(const QString& path);

} // namespace atlas
