#include "gui/style/wording.h"

#include "core/base/text.h"

#include <QLocale>

namespace atlas::gui {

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

QString Wording::dotted(QStringList facts) {
    facts.removeAll(QString());
    return facts.join("  \u00B7  ");
}

QString Wording::fetching(const QString& version, const FetchProgress& progress) {
    const auto megabytes = [](qint64 bytes) { return number(qsizetype(bytes / 1'000'000)); };
    switch (progress.stage) {
    case FetchProgress::Stage::Waiting:
        return tr("Waiting for another download of %1…").arg(version);
    case FetchProgress::Stage::Catalog:
        return tr("Looking up %1…").arg(version);
    case FetchProgress::Stage::Unpacking:
        return tr("Unpacking %1…").arg(version);
    case FetchProgress::Stage::Downloading:
        break;
    }
    if (progress.total == 0)
        return tr("Downloading %1: %2 MB").arg(version, megabytes(progress.done));
    return tr("Downloading %1: %2 of %3 MB")
        .arg(version, megabytes(progress.done), megabytes(progress.total));
}

QString Wording::theme(Theme theme) {
    return theme == Theme::Light ? tr("Light") : theme == Theme::Dark ? tr("Dark") : tr("As the system");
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
