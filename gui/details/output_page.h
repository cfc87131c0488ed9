#pragma once

#include "gui/widgets/page.h"

#include <QTimer>

namespace atlas::gui {

class LogPane;
class Session;

/// What the compiler and the workers printed.
class OutputPage : public Page {
    Q_OBJECT
public:
    explicit OutputPage(const Session& session);

    bool focusSearch() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const Session& session_;
    LogPane* build_;
    LogPane* workers_;
    QTimer refresh_;
};

} // namespace atlas::gui
