#pragma once

#include <QStringList>

#include <optional>

namespace atlas {

/// The folders of this process's Linux control group and of its ancestors, in version 2 and in version 1's
/// hierarchy of `controller`. `root` stands for the root folder, so that a test can make up /proc and /sys.
QStringList controlGroupFolders(const QString& controller, const QString& root);

/// The words in a file of /proc or /sys; none if it can't be read.
QStringList systemFileWords(const QString& path);

/// The number that follows `name` in such words.
std::optional<qint64> numberAfter(const QString& name, const QStringList& words);

} // namespace atlas
