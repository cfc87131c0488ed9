#pragma once

#include <QString>

namespace atlas {

struct FetchProgress {
    enum class Stage {
        Waiting, ///< Another process is fetching the same version.
        Catalog,
        Downloading,
        Unpacking,
    };
    Stage stage = Stage::Catalog;
    qint64 done = 0;  ///< Bytes of the archive.
    qint64 total = 0; ///< Zero if unknown.
};

} // namespace atlas
