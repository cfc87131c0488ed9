#pragma once

#include "core/background/job.h"

#include <QStringList>

class QWidget;

namespace atlas {
struct Sample;
}

namespace atlas::gui {

class Session;
class SessionNotices;

/// Changes which suite is open, and remembers it. It asks first when that would end a run.
class Opener : public QObject {
    Q_OBJECT
public:
    Opener(QWidget& window, Session& session, SessionNotices& notices);

    /// What Session::open() takes.
    void open(const QString& path, bool thenRun = false);
    /// Opens what was open at the last exit.
    void reopen();
    void trySample();
    void close();
    /// Proceeds at once without a run, and otherwise once the user has agreed to `verb`.
    void afterEndingRun(const QString& verb, std::function<void()> proceed);

signals:
    /// Another suite is open, or none.
    void switched();
    void progress(const QString& text);

private:
    void openSample(const Sample& sample);

    QWidget& window_;
    Session& session_;
    SessionNotices& notices_;
    Job sampleJob_;
};

} // namespace atlas::gui
