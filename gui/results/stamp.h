#pragma once

#include <QByteArray>
#include <QString>

namespace atlas::gui {

/// What a suite was loaded from. Results from under another stamp are stale.
struct Stamp {
    QByteArray files; ///< Their fingerprint; empty before the first load.
    QString install;
    bool operator==(const Stamp&) const = default;
};

} // namespace atlas::gui
