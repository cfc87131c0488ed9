#include "gui/dialogs/settings_dialog.h"

#include "core/project/editor.h"
#include "gui/settings/preferences.h"
#include "gui/style/wording.h"
#include "gui/widgets/label.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace atlas::gui {

SettingsDialog::SettingsDialog(QWidget* parent, Preferences& preferences)
    : Dialog(parent, tr("Settings"), {}, QDialogButtonBox::Ok | QDialogButtonBox::Cancel),
      choices_(*preferences), form_(new QFormLayout) {
    form_->setHorizontalSpacing(16);
    form_->setVerticalSpacing(7);
    addHeading(tr("Running"));
    addNumber(tr("&Workers"), &Choices::workers, 1, Choices::mostWorkers);
    addNumber(tr("&Timeout for a class"), &Choices::timeoutSeconds, 1, 86'400, tr(" s"));
    addNumber(tr("&Retries of a crashed class"), &Choices::crashRetries, 0, 20);
    addSwitch(tr("Let classes of one [&Collection] run at the same time"), &Choices::ignoreCollections);
    addHeading(tr("Projects"));
    addSwitch(tr("&Build an open project before each run"), &Choices::buildBeforeRun);
    addText(tr("Con&figuration"), &Choices::configuration, Choices().configuration);
    const QString found = installedEditorCommand();
    addText(tr("&Editor command"), &Choices::editorCommand,
            found.isEmpty() ? tr("The system's editor") : found);
    form_->addRow(QString(), Label::paragraph(tr("{file} and {line} stand for the place to open.")));
    addAppearance();
    body->addLayout(form_);
    connect(this, &QDialog::accepted, this, [this, &preferences] {
        preferences.change([this](Choices& choices) {
            for (const auto& edit : edits_)
                edit(choices);
            if (choices.configuration.isEmpty())
                choices.configuration = Choices().configuration;
        });
    });
}

void SettingsDialog::addHeading(const QString& title) {
    Label* heading = Label::heading(title);
    heading->setContentsMargins(0, form_->rowCount() > 0 ? 12 : 0, 0, 2);
    form_->addRow(heading);
}

void SettingsDialog::addNumber(const QString& label, int Choices::*field, int least, int most,
                               const QString& suffix) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setSuffix(suffix);
    box->setValue(choices_.*field);
    box->setFixedWidth(fontMetrics().horizontalAdvance('0') * 14);
    form_->addRow(label, box);
    edits_.emplace_back([box, field](Choices& choices) { choices.*field = box->value(); });
}

void SettingsDialog::addSwitch(const QString& label, bool Choices::*field) {
    auto* box = new QCheckBox(label);
    box->setChecked(choices_.*field);
    form_->addRow(box);
    edits_.emplace_back([box, field](Choices& choices) { choices.*field = box->isChecked(); });
}

void SettingsDialog::addText(const QString& label, QString Choices::*field, const QString& placeholder) {
    auto* line = new QLineEdit(choices_.*field);
    line->setPlaceholderText(placeholder);
    form_->addRow(label, line);
    edits_.emplace_back([line, field](Choices& choices) { choices.*field = line->text().trimmed(); });
}

void SettingsDialog::addAppearance() {
    addHeading(tr("Appearance"));
    auto* theme = new QComboBox;
    theme->setObjectName("theme");
    for (const Theme each : themes)
        theme->addItem(Wording::theme(each));
    theme->setCurrentIndex(int(choices_.theme));
    form_->addRow(tr("T&heme"), theme);
    auto* language = new QComboBox;
    language->addItem(tr("As the system"), QString());
    language->addItem("English", "en");
    language->addItem(tr("%1 (model-translated)").arg("Deutsch"), "de");
    language->addItem(tr("%1 (model-translated)").arg("Français"), "fr");
    language->setCurrentIndex(std::max(0, language->findData(choices_.language)));
    form_->addRow(tr("&Language"), language);
    form_->addRow(QString(), Label::paragraph(tr("A new language applies from the next start.")));
    edits_.emplace_back([theme, language](Choices& choices) {
        choices.theme = Theme(theme->currentIndex());
        choices.language = language->currentData().toString();
    });
}

} // namespace atlas::gui
