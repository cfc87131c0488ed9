#pragma once

#include "core/results/report.h"
#include "gui/style/theme.h"

#include <QCoreApplication>

#include <array>

class QIcon;

namespace atlas::gui {

/// In rising order of claim on attention: a group shows the highest of its members'.
enum class State { Idle, Skipped, Passed, Queued, CutOff, Failed, Crashed, Running, Booting };
constexpr int stateCount = int(State::Booting) + 1;

/// What the filter toggles and the counts tell apart. As in every report, what was cut off has failed.
enum class StateGroup { Failed, Passed, Skipped, NotRun };
inline constexpr std::array stateGroups{StateGroup::Failed, StateGroup::Passed, StateGroup::Skipped,
                                        StateGroup::NotRun};

StateGroup groupOf(State state);
State stateOf(Outcome outcome);
/// The state that stands for a group.
State stateOf(StateGroup group);

/// A name, a shape and a colour, so that colour is never the only signal.
struct Look {
    QString name;
    QString iconName;
    Tone tone = Tone::Text;

    QIcon icon() const;
};

Look lookOf(State state);

/// How figures read in the window.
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
    /// A tool tip that shows `text` as it is; Qt would take it for markup.
    static QString plainTip(const QString& text);
    /// For a menu or a button, where Qt would take "&" for a mnemonic.
    static QString plainLabel(const QString& text);
    /// A message of the core, which starts in lower case to follow "atlas: ".
    static QString sentence(const QString& message);
};

} // namespace atlas::gui
