#include "gui/compare/row_commands.h"

#include "core/base/text.h"
#include "core/parity/expectations_edit.h"
#include "core/parity/known_divergences.h"
#include "gui/compare/accept_dialog.h"
#include "gui/session/session.h"
#include "gui/style/icons.h"
#include "gui/widgets/prompts.h"

#include <QAction>

namespace atlas::gui {

RowCommands::RowCommands(Session& session, QWidget& page)
    : QObject(&page), accept(new QAction(icon("check"), tr("Accept as known…"), this)),
      removeEntry(new QAction(icon("remove"), tr("Remove this entry…"), this)),
      rerun(new QAction(icon("run-selected"), tr("Rerun this scenario"), this)), session_(session),
      page_(page) {
    accept->setObjectName("acceptAsKnown");
    removeEntry->setObjectName("removeEntry");
    rerun->setObjectName("rerunRow");
    connect(accept, &QAction::triggered, this, &RowCommands::askForReason);
    connect(removeEntry, &QAction::triggered, this, &RowCommands::askToRemove);
    connect(rerun, &QAction::triggered, this, [this] { session_.rerun(TestResult(*resultToRerun())); });
}

void RowCommands::offerFor(const std::shared_ptr<const Sheet>& sheet, const SheetLine* line) {
    sheet_ = sheet;
    row_ = line != nullptr ? sheet->row(line->row) : SheetRow();
    accept->setVisible(sheet->parity && row_.staleEntry == nullptr);
    accept->setEnabled(!entriesToAccept().empty());
    removeEntry->setVisible(row_.staleEntry != nullptr);
    rerun->setEnabled(resultToRerun() != nullptr && session_.canRun());
}

std::vector<Expectation> RowCommands::entriesToAccept() const {
    return row_.ofParity != nullptr ? entriesAccepting(*row_.ofParity, *sheet_->parity)
                                    : std::vector<Expectation>();
}

const TestResult* RowCommands::resultToRerun() const {
    const auto last = std::find_if(row_.cells.rbegin(), row_.cells.rend(),
                                   [](const SheetCell& cell) { return cell.result != nullptr; });
    return last == row_.cells.rend() ? nullptr : last->result;
}

void RowCommands::askForReason() {
    auto* dialog = new AcceptDialog(&page_, entriesToAccept(), session_.suggestedExpectationsFile(),
                                    session_.expectationsFile().isEmpty());
    connect(dialog, &AcceptDialog::written, this,
            [this](const QString& file) { session_.useExpectations(file); });
    dialog->open();
}

void RowCommands::askToRemove() {
    const Expectation& stale = *row_.staleEntry;
    Prompts::confirm(&page_, tr("Remove this entry from the known divergences?"),
                     visibleLine(stale.text().left(300)) + '\n' + visibleLine(stale.reason.left(1000)),
                     tr("Remove"), [this, entry = stale, file = session_.expectationsFile()] {
                         if (const Status removed = removeExpectation(file, entry); !removed)
                             emit problem(tr("The entry could not be removed"), removed.error().message);
                         else
                             session_.useExpectations(file);
                     });
}

} // namespace atlas::gui
