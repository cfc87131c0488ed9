#pragma once

#include "core/background/job.h"
#include "core/base/expected.h"

#include <QObject>

#include <functional>
#include <list>

class QWidget;

namespace atlas::gui {

/// Asks where a file should go, writes it in the background, and says how that went.
class Exporter : public QObject {
    Q_OBJECT
public:
    explicit Exporter(QWidget& window) : window_(window) {}

    /// `write` runs on another thread, and must own what it uses.
    void offer(const QString& title, const QString& suggestion, const QString& filter,
               const std::function<Status(const QString& path)>& write);

signals:
    void exported(const QString& confirmation);
    void problem(const QString& title, const QString& cause);

private:
    QWidget& window_;
    std::list<Job> jobs_;
};

} // namespace atlas::gui
