#pragma once

#include "core/base/expected.h"

#include <QUrl>

#include <chrono>
#include <functional>

namespace atlas {

/// Takes the next piece of a download whose size is `total`, or zero if unknown. An error ends the download.
using DownloadSink = std::function<Status(const QByteArray& piece, qint64 total)>;

/// Blocks until all of `url` has gone to `sink`, and returns the address at which redirects ended.
/// No redirect leads from https to http.
Expected<QUrl> download(const QUrl& url, qint64 maxBytes, std::chrono::seconds maxSilence,
                        const DownloadSink& sink);

} // namespace atlas
