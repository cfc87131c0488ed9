#include "gui/widgets/prompts.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace atlas::gui {
namespace {

QFileDialog* fileDialog(QWidget* parent, const QString& title, Prompts::PathChosen chosen) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, chosen = std::move(chosen)] { chosen(dialog->selectedFiles().value(0)); });
    return dialog;
}

} // namespace

void Prompts::openFile(QWidget* parent, const QString& title, const QString& filter, PathChosen chosen) {
    QFileDialog* dialog = fileDialog(parent, title, std::move(chosen));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilter(filter + ";;" + tr("All files (*)"));
    dialog->open();
}

void Prompts::openReport(QWidget* parent, const QString& title, PathChosen chosen) {
    openFile(parent, title, reportFilter(), std::move(chosen));
}

void Prompts::saveFile(QWidget* parent, const QString& title, const QString& suggestion,
                       const QString& filter, PathChosen chosen, bool confirmOverwrite) {
    QFileDialog* dialog = fileDialog(parent, title, std::move(chosen));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite, !confirmOverwrite);
    dialog->setNameFilter(filter);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    QObject::connect(dialog, &QFileDialog::filterSelected, [dialog](const QString& selected) {
        dialog->setDefaultSuffix(selected.section("*.", 1).section(')', 0, 0));
    });
    dialog->selectFile(suggestion);
    dialog->open();
}

void Prompts::chooseFolder(QWidget* parent, const QString& title, PathChosen chosen) {
    QFileDialog* dialog = fileDialog(parent, title, std::move(chosen));
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

void Prompts::confirm(QWidget* parent, const QString& question, const QString& consequence,
                      const QString& verb, std::function<void()> confirmed) {
    auto* box = new QMessageBox(QMessageBox::Question, QGuiApplication::applicationDisplayName(), {},
                                QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    // Not as informative text, which Qt 6.4 always lets be markup.
    box->setText(question + "\n\n" + consequence);
    const QPushButton* accept = box->addButton(verb, QMessageBox::AcceptRole);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(box, &QDialog::finished, parent, [box, accept, confirmed = std::move(confirmed)] {
        if (box->clickedButton() == accept)
            confirmed();
    });
    box->open();
}

QString Prompts::reportFilter() {
    return tr("TRX reports (*.trx)");
}

} // namespace atlas::gui
