#include "gui/style/state.h"

#include "core/base/text.h"
#include "gui/style/icons.h"

#include <QLocale>

namespace atlas::gui {

StateGroup groupOf(State state) {
    switch (state) {
    case State::Passed:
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

QString Wording::duration(Duration duration) {
    const qint64 milliseconds = toMilliseconds(duration);
    return milliseconds < 1000 ? tr("%1 ms").arg(milliseconds) : formatSeconds(duration);
}

QString Wording::roughDuration(Duration duration) {
    const qint64 seconds = std::max<qint64>(1, qRound64(toSeconds(duration)));
    return seconds < 60 ? tr("%1 s").arg(seconds) : tr("%1 min %2 s").arg(seconds / 60).arg(seconds % 60);
}

QString Wording::counts(const Counts& counts) {
    QStringList parts;
    if (counts.failed > 0)
        parts += tr("%Ln failed", nullptr, counts.failed);
    if (counts.passed > 0)
        parts += tr("%Ln passed", nullptr, counts.passed);
    if (counts.skipped > 0)
        parts += tr("%Ln skipped", nullptr, counts.skipped);
    return parts.join(", ");
}

QString Wording::number(qsizetype number) {
    return QLocale().toString(number);
}

QString Wording::plainTip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + visibleText(text.left(2000)).toHtmlEscaped() + "</p>";
}

QString Wording::plainLabel(const QString& text) {
    return visibleLine(text).replace('&', "&&").replace('\t', ' ');
}

QString Wording::sentence(const QString& message) {
    return message.left(1).toUpper() + message.mid(1);
}

} // namespace atlas::gui
