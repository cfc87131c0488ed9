#pragma once

#include "core/results/report.h"
#include "gui/style/theme.h"

#include <array>

class QIcon;

namespace atlas::gui {

/// In rising order of claim on attention: a group shows the highest of its members'.
enum class State { Idle, Skipped, Passed, PassesAlone, Queued, CutOff, Failed, Crashed, Running, Booting };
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

} // namespace atlas::gui
