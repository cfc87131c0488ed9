#pragma once

#include "gui/dialogs/dialog.h"

class QFormLayout;

namespace atlas::gui {

struct Choices;
class Preferences;

/// How to run, build and look. Nothing changes until it is accepted.
class SettingsDialog : public Dialog {
    Q_OBJECT
public:
    SettingsDialog(QWidget* parent, Preferences& preferences);

private:
    void addHeading(const QString& title);
    void addNumber(const QString& label, int Choices::*field, int least, int most,
                   const QString& suffix = {});
    void addSwitch(const QString& label, bool Choices::*field);
    void addText(const QString& label, QString Choices::*field, const QString& placeholder);
    void addAppearance();

    const Choices& choices_;
    QFormLayout* form_;
    std::vector<std::function<void(Choices&)>> edits_;
};

} // namespace atlas::gui
