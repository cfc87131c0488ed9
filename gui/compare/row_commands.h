#pragma once

#include "gui/compare/sheet.h"

#include <QObject>

class QAction;

namespace atlas::gui {

class Session;

/// What can be done with the selected row of a comparison.
class RowCommands : public QObject {
    Q_OBJECT
public:
    RowCommands(Session& session, QWidget& page);

    /// `line` is null while no test is selected.
    void offerFor(const std::shared_ptr<const Sheet>& sheet, const SheetLine* line);

    QAction* const accept;
    QAction* const removeEntry;
    QAction* const rerun;

signals:
    void problem(const QString& title, const QString& cause);

private:
    std::vector<Expectation> entriesToAccept() const;
    const TestResult* resultToRerun() const;
    void askForReason();
    void askToRemove();

    Session& session_;
    QWidget& page_;
    std::shared_ptr<const Sheet> sheet_;
    SheetRow row_;
};

} // namespace atlas::gui
