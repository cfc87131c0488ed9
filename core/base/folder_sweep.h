#pragma once

#include <QString>

#include <functional>

namespace atlas {

struct SweptEntry {
    QString path; ///< Does not lead to the entry if one of its names is not valid text.
    qint64 size = 0;
    bool isFile = false; ///< An ordinary file, as opposed to a folder, a link or a pipe.
};

enum class Sweep {
    Remove, ///< Of a folder: visit what it holds, and then remove it if it is empty.
    Keep,   ///< Of a folder: visit what it holds.
    Skip,   ///< Keep it, and visit nothing in it.
};

/// Asks what to do with each entry below a folder of ours. It follows no link, not even if `folder` is one,
/// and gives the owner any permission that the work needs.
void sweepFolder(const QString& folder, const std::function<Sweep(const SweptEntry&)>& decide);

} // namespace atlas
