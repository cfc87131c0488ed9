#pragma once

#include "core/results/report.h"

#include <QTimer>
#include <QWidget>

namespace atlas::gui {

class Glyph;
class Label;
class Session;
struct Message;

/// The status bar's line: what is going on or how the last run ended, with its progress.
class RunStatus : public QWidget {
    Q_OBJECT
public:
    explicit RunStatus(const Session& session);

    /// Shows a confirmation for a few seconds.
    void flash(const QString& text);

private:
    class Meter;
    void refresh();
    Message runningMessage() const;
    Message preparingMessage() const;
    Message restingMessage() const;

    const Session& session_;
    Glyph* glyph_;
    Label *title_, *text_, *flash_;
    Meter* meter_;
    QString fetching_;
    QTimer tick_;
    QTimer fade_;
};

} // namespace atlas::gui
