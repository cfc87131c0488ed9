#pragma once

#include "core/background/job.h"
#include "core/base/expected.h"

#include <QObject>

#include <functional>
#include <list>

class QWidget;

namespace atlas::gui {

struct Export {
    QString title;
    QString suggestion;
    QString filter;
    std::function<Status(const QString& path)> write; ///< Runs on another thread, so it owns what it uses.
};

/// Asks where a file should go, writes it in the background, and says how that went.
class Exporter : public QObject {
    Q_OBJECT
public:
    explicit Exporter(QWidget& window) : window_(window) {}

    /// Asks for each in turn, until one is refused.
    void offer(QList<Export> files);

signals:
    void exported(const QString& confirmation);
    void problem(const QString& title, const QString& cause);

private:
    QWidget& window_;
    std::list<Job> jobs_;
};

} // namespace atlas::gui
