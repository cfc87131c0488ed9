#pragma once

#include "core/diff/diff.h"
#include "core/parity/parity.h"
#include "gui/widgets/notice.h"

#include <QCoreApplication>

namespace atlas::gui {

/// How the gates of `atlas diff` and `atlas parity` read in the window.
class Verdicts {
    Q_DECLARE_TR_FUNCTIONS(Verdicts)
public:
    static Message ofDiff(const Diff& diff);
    static Message ofParity(const Parity& parity, bool stopped);
};

} // namespace atlas::gui
