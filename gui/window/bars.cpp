#include "gui/window/bars.h"

#include "gui/session/known_installs.h"
#include "gui/session/session.h"
#include "gui/style/icons.h"
#include "gui/style/wording.h"
#include "gui/widgets/actions.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/label.h"
#include "gui/window/navigation.h"

#include <QActionGroup>
#include <QComboBox>
#include <QDir>
#include <QEvent>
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

Bars::Bars(QMainWindow& window, const Actions& actions, const Navigation& navigation, Session& session)
    : QObject(&window), actions_(actions), session_(session), preferences_(session.preferences) {
    addMenus(window, navigation);
    addToolBar(window);
}

void Bars::addMenus(QMainWindow& window, const Navigation& navigation) {
    const Actions& a = actions_;
    QMenuBar& bar = *window.menuBar();
    QMenu* file = bar.addMenu(tr("&File"));
    file->addActions({a.open, a.openFolder});
    QMenu* recent = file->addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    addAll(*file, {a.trySample, a.reload, a.close, separator, a.compareFiles, a.exportRun, separator,
                   a.manageInstalls, a.saveSetup, a.settings, separator, a.quit});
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
    bar.installEventFilter(this);
}

// In a narrow window two buttons give up their texts, so that the choice of installs stays in sight.
bool Bars::eventFilter(QObject* toolBar, QEvent* event) {
    if (event->type() != QEvent::Resize)
        return false;
    const auto& bar = *static_cast<QToolBar*>(toolBar);
    if (showsTexts_)
        widthWithTexts_ = bar.sizeHint().width();
    showsTexts_ = bar.width() >= widthWithTexts_;
    for (QAction* action : {actions_.runFailed, actions_.runOnInstalls})
        qobject_cast<QToolButton*>(bar.widgetForAction(action))
            ->setToolButtonStyle(showsTexts_ ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    return false;
}

QComboBox* Bars::createInstallChoice() {
    auto* installs = new QComboBox;
    installs->setObjectName("installChoice");
    installs->setAccessibleName(tr("Game install"));
    installs->setPlaceholderText(tr("None"));
    installs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    installs->setMinimumContentsLength(13);

    // An item holds the names that it chooses, or else the action that it triggers.
    const auto show = [installs, this] {
        const std::vector<NamedInstall> known = session_.workspace().knownInstalls();
        const QStringList chosen = session_.installNames();
        if (installs->property("offers") != namesOf(known) + chosen) {
            installs->setProperty("offers", namesOf(known) + chosen);
            installs->clear();
            for (const NamedInstall& install : known)
                installs->addItem(install.name, QStringList{install.name});
            if (chosen.size() > 1)
                installs->addItem(chosen.join(" + "), chosen);
            if (known.size() > 1)
                installs->addItem(tr("Several…"), QVariant::fromValue(actions_.chooseInstalls));
            installs->addItem(tr("Manage…"), QVariant::fromValue(actions_.manageInstalls));
        }
        for (int item = 0; item < int(known.size()); ++item)
            installs->setItemData(
                item, Wording::plainTip(known[item].path.isEmpty() ? known[item].version : known[item].path),
                Qt::ToolTipRole);
        installs->setCurrentIndex(installs->findData(chosen));
    };
    show();
    connect(&session_, &Session::stateChanged, installs, show);
    connect(installs, &QComboBox::activated, this, [=, this](int item) {
        const QVariant data = installs->itemData(item);
        if (auto* action = data.value<QAction*>()) {
            show();
            action->trigger();
        } else {
            session_.chooseInstalls(data.toStringList());
        }
    });
    return installs;
}

void Bars::addChoices(QToolBar& bar) {
    QComboBox* installs = createInstallChoice();
    auto* workers = new QSpinBox;
    workers->setObjectName("workerChoice");
    workers->setAccessibleName(tr("Workers"));
    workers->setToolTip(tr("How many classes run at the same time, each with its own server"));
    workers->setRange(1, Choices::mostWorkers);
    workers->setKeyboardTracking(false);
    const auto show = [workers, this] { workers->setValue(preferences_->workers); };
    show();
    connect(&preferences_, &Preferences::changed, workers, show);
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
