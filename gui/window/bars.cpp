#include "gui/window/bars.h"

#include "gui/settings/preferences.h"
#include "gui/style/icons.h"
#include "gui/style/wording.h"
#include "gui/widgets/actions.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/label.h"
#include "gui/window/navigation.h"

#include <QActionGroup>
#include <QComboBox>
#include <QDir>
#include <QMainWindow>
#include <QMenuBar>
#include <QSpinBox>
#include <QToolBar>
#include <QToolButton>

namespace atlas::gui {
namespace {

constexpr QAction* separator = nullptr;

template <typename Container>
void addAll(Container& container, const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        if (action == separator)
            container.addSeparator();
        else
            container.addAction(action);
    }
}

} // namespace

Bars::Bars(QMainWindow& window, const Actions& actions, const Navigation& navigation,
           Preferences& preferences)
    : QObject(&window), actions_(actions), preferences_(preferences) {
    addMenus(window, navigation);
    addToolBar(window);
}

void Bars::addMenus(QMainWindow& window, const Navigation& navigation) {
    const Actions& a = actions_;
    QMenuBar& bar = *window.menuBar();
    QMenu* file = bar.addMenu(tr("&File"));
    file->addAction(a.open);
    QMenu* recent = file->addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    addAll(*file, {a.trySample, a.reload, a.close, separator, a.compareFiles, a.exportRun, separator,
                   a.manageInstalls, a.settings, separator, a.quit});
    addAll(*bar.addMenu(tr("&Edit")),
           {a.find, a.nextFailure, a.goToSource, separator, a.copyFailure, a.copyCommand, a.copyName});
    QMenu* view = bar.addMenu(tr("&View"));
    for (int place = 0; place < Navigation::PlaceCount; ++place)
        view->addAction(navigation.actionOf(Navigation::Place(place)));
    addAll(*view, {separator, a.expandAll, a.collapseAll, separator});
    QMenu* theme = view->addMenu(tr("&Theme"));
    connect(theme, &QMenu::aboutToShow, this, [this, theme] { fillThemes(*theme); });
    addAll(*bar.addMenu(tr("&Run")),
           {a.runAll, a.runSelected, a.runClasses, a.runFailed, a.runAgain, a.runUntilFailure,
            a.runReportFailures, separator, a.debug, a.stop, separator, a.build, a.watch, separator,
            a.runOnInstalls, a.buildFixture});
    addAll(*bar.addMenu(tr("&Help")), {a.shortcuts, a.about});
}

void Bars::addToolBar(QMainWindow& window) {
    const Actions& a = actions_;
    QToolBar& bar = *window.addToolBar(tr("Toolbar"));
    bar.setObjectName("toolbar");
    bar.setMovable(false);
    bar.setContentsMargins(2, 0, 2, 2);
    bar.toggleViewAction()->setVisible(false);
    addAll(bar, {a.open, a.build, separator, a.runAll, a.runSelected, a.runFailed, a.runAgain, a.debug,
                 a.stop, separator, a.watch, a.runOnInstalls});
    for (QAction* action : {a.runAll, a.runFailed, a.runOnInstalls})
        qobject_cast<QToolButton*>(bar.widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(space);
    addChoices(bar);
    bar.addAction(a.settings);
}

void Bars::addChoices(QToolBar& bar) {
    auto* installs = new QComboBox;
    installs->setObjectName("installChoice");
    installs->setAccessibleName(tr("Game install"));
    installs->setPlaceholderText(tr("None"));
    installs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    installs->setMinimumContentsLength(11);
    auto* workers = new QSpinBox;
    workers->setObjectName("workerChoice");
    workers->setAccessibleName(tr("Workers"));
    workers->setToolTip(tr("How many classes run at the same time, each with its own server"));
    workers->setRange(1, Choices::mostWorkers);
    workers->setKeyboardTracking(false);
    const auto show = [=, this] {
        installs->clear();
        for (const Install& install : preferences_->installs) {
            installs->addItem(install.name);
            installs->setItemData(installs->count() - 1, Wording::plainTip(install.folder), Qt::ToolTipRole);
        }
        installs->addItem(tr("Manage…"));
        installs->setCurrentIndex(int(preferences_->installs.indexOf(preferences_->install())));
        workers->setValue(preferences_->workers);
    };
    show();
    connect(&preferences_, &Preferences::changed, installs, show);
    connect(installs, &QComboBox::activated, this, [=, this](int item) {
        if (item < preferences_->installs.size())
            return preferences_.change(
                [item](Choices& choices) { choices.installName = choices.installs[item].name; });
        show();
        actions_.manageInstalls->trigger();
    });
    connect(workers, &QSpinBox::valueChanged, this, [this](int count) {
        preferences_.change([count](Choices& choices) { choices.workers = count; });
    });
    bar.addWidget(boxed(row({new Label(tr("Install"), Tone::Muted), installs}), {0, 0, 10, 0}));
    bar.addWidget(boxed(row({new Label(tr("Workers"), Tone::Muted), workers}), {0, 0, 4, 0}));
}

void Bars::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QString& file : preferences_->recentFiles)
        menu.addAction(Wording::plainLabel(QDir::toNativeSeparators(file)), this,
                       [this, file] { emit fileChosen(file); });
    menu.addSeparator();
    menu.addAction(tr("Clear the list"), this,
                   [this] { preferences_.change([](Choices& choices) { choices.recentFiles.clear(); }); })
        ->setEnabled(!preferences_->recentFiles.isEmpty());
}

void Bars::fillThemes(QMenu& menu) {
    menu.clear();
    auto* group = new QActionGroup(&menu);
    connect(&menu, &QMenu::aboutToShow, group, &QObject::deleteLater);
    for (const Theme theme : themes) {
        QAction* action = menu.addAction(Wording::theme(theme), this, [this, theme] {
            preferences_.change([theme](Choices& choices) { choices.theme = theme; });
        });
        action->setCheckable(true);
        group->addAction(action);
        action->setChecked(preferences_->theme == theme);
    }
}

} // namespace atlas::gui
