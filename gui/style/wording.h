#pragma once

#include "core/installs/fetch_progress.h"
#include "core/results/report.h"
#include "gui/style/theme.h"

#include <QCoreApplication>

namespace atlas::gui {

/// How figures and texts read in the window.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
public:
    /// "12 ms", then as the command line has it, "1.25 s".
    static QString duration(Duration duration);
    /// "45 s", "3 min 20 s".
    static QString roughDuration(Duration duration);
    /// "2 failed, 14 passed, 1 skipped", without the zeros.
    static QString counts(const Counts& counts);
    static QString number(qsizetype number);
    /// Facts on one line, less the empty ones.
    static QString dotted(QStringList facts);
    /// "Downloading 1.22.3: 12 of 48 MB".
    static QString fetching(const QString& version, const FetchProgress& progress);

    static QString theme(Theme theme);
    /// A tool tip that shows `text` as it is; Qt would take it for markup.
    static QString plainTip(const QString& text);
    /// For a menu or a button, where Qt would take "&" for a mnemonic.
    static QString plainLabel(const QString& text);
    /// A message of the core, which starts in lower case to follow "atlas: ".
    static QString sentence(const QString& message);
};

} // namespace atlas::gui
