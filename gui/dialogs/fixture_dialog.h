#pragma once

#include "core/base/expected.h"
#include "gui/dialogs/dialog.h"

#include <memory>

class QLineEdit;
class QListView;

namespace atlas::gui {

class Banner;
class ScenarioTree;
class Session;
class TextView;

/// Runs one builder scenario, saves the world that it leaves, and gives the line that boots it.
class FixtureDialog : public Dialog {
    Q_OBJECT
public:
    /// `builder` is an index into the scenarios of the session's tree, or -1.
    FixtureDialog(QWidget* parent, Session& session, int builder);

    /// Stops a build that is under way.
    void reject() override;

private:
    QWidget* createForm(int builder);
    int chosenBuilder() const;
    QString builderAssembly() const;
    QString chosenFile() const;
    void updateButtons();
    void confirmAndBuild();
    void build();
    void conclude(const Status& written);

    Session& session_;
    std::shared_ptr<const ScenarioTree> tree_;
    QWidget* form_;
    QListView* builders_ = nullptr;
    QLineEdit* file_ = nullptr;
    Banner* status_;
    TextView* log_;
    QLineEdit* attribute_;
    QWidget* outcome_;
    QPushButton* build_;
    bool building_ = false;
};

} // namespace atlas::gui
