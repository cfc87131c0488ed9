#include "gui/style/state.h"

#include "gui/style/icons.h"
#include "gui/style/wording.h"

namespace atlas::gui {

StateGroup groupOf(State state) {
    switch (state) {
    case State::Passed:
    case State::PassesAlone:
        return StateGroup::Passed;
    case State::Skipped:
        return StateGroup::Skipped;
    case State::CutOff:
    case State::Failed:
    case State::Crashed:
        return StateGroup::Failed;
    default:
        return StateGroup::NotRun;
    }
}

State stateOf(Outcome outcome) {
    return outcome == Outcome::Passed    ? State::Passed
           : outcome == Outcome::Skipped ? State::Skipped
                                         : State::Failed;
}

State stateOf(StateGroup group) {
    return std::array{State::Failed, State::Passed, State::Skipped, State::Idle}[int(group)];
}

QIcon Look::icon() const {
    return gui::icon(iconName, tone);
}

Look lookOf(State state) {
    switch (state) {
    case State::Idle:
        break;
    case State::Skipped:
        return {Wording::tr("Skipped"), "skipped", Tone::Warning};
    case State::Passed:
        return {Wording::tr("Passed"), "passed", Tone::Good};
    case State::PassesAlone:
        return {Wording::tr("Passes alone"), "warning", Tone::Orange};
    case State::Queued:
        return {Wording::tr("Queued"), "queued", Tone::Muted};
    case State::CutOff:
        return {Wording::tr("Cut off"), "cut-off", Tone::Bad};
    case State::Failed:
        return {Wording::tr("Failed"), "failed", Tone::Bad};
    case State::Crashed:
        return {Wording::tr("Crashed"), "crashed", Tone::Bad};
    case State::Running:
        return {Wording::tr("Running"), "running", Tone::Accent};
    case State::Booting:
        return {Wording::tr("Booting"), "booting", Tone::Violet};
    }
    return {Wording::tr("Not run"), "idle", Tone::Muted};
}

} // namespace atlas::gui
