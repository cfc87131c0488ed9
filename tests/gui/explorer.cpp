#include "tests/gui/explorer.h"

#include "core/base/product.h"
#include "gui/settings/layout.h"
#include "gui/tree/scenario_view.h"

#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QFileDialog>
#include <QRegularExpression>

namespace atlas::test {
namespace {

const gui::Node* nodeBelow(const gui::Node& parent, const QString& ending) {
    for (const auto& child : parent.children) {
        if (const gui::Node* found = child->name.endsWith(ending) ? child.get() : nodeBelow(*child, ending))
            return found;
    }
    return nullptr;
}

} // namespace

bool waitFor(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 180'000);
}

void forgetEverything() {
    QTest::failOnWarning(QRegularExpression("QObject::connect"));
    Job::waitForAll();
    QDir(userConfigFolder()).removeRecursively();
    QDir(userDataFolder() + "/window").removeRecursively();
}

Explorer::Explorer() : window(std::make_unique<gui::MainWindow>(preferences)) {
    preferences.change([](gui::Choices& choices) { choices.workers = 2; });
    if (gui::savedLayout("window").isEmpty())
        window->resize(1200, 700); // The screen that tests get is smaller.
    window->show();
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window.get(), 60'000))
        qFatal("The window did not appear.");
}

Explorer::~Explorer() {
    window.reset();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    Job::waitForAll();
}

void Explorer::useInstall(const QString& name, const QString& folder) {
    preferences.change([&](gui::Choices& choices) {
        choices.installName = choices.addInstall(name, folder);
        choices.chosenInstalls.clear();
    });
}

bool Explorer::load(const QString& path) {
    window->openPaths({path});
    waitFor([this] {
        return session().canRun() || session().workspace().phase() == gui::Workspace::Phase::Failed;
    });
    testModels();
    return session().canRun();
}

bool Explorer::trigger(const QString& action) const {
    auto& found = find<QAction>(action);
    if (!waitFor([&found] { return found.isEnabled(); }))
        return false;
    found.trigger();
    return true;
}

bool Explorer::finishRun(const std::function<void()>& start) const {
    const QObject listener;
    bool ended = false;
    bool recorded = false;
    QObject::connect(&session(), &gui::Session::runFinished, &listener, [&](const auto& result) {
        ended = true;
        recorded = result->problem(Cause::CouldNotStart).has_value();
    });
    QObject::connect(&session(), &gui::Session::archiveChanged, &listener, [&] { recorded = ended; });
    start();
    return waitFor([&] { return recorded && !session().isRunning(); });
}

bool Explorer::run(const QString& action) const {
    return finishRun([&] { trigger(action); });
}

bool Explorer::click(const QString& text) const {
    QAbstractButton* wanted = nullptr;
    waitFor([&] {
        const QWidget* top =
            QApplication::activeModalWidget() ? QApplication::activeModalWidget() : window.get();
        for (QAbstractButton* button : top->findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->isEnabled() && button->text().remove('&') == text)
                wanted = button;
        }
        return wanted != nullptr;
    });
    if (wanted != nullptr)
        QTest::mouseClick(wanted, Qt::LeftButton);
    return wanted != nullptr;
}

bool Explorer::chooseFile(const QString& path) const {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr)
        return false;
    dialog->setOption(QFileDialog::DontConfirmOverwrite); // Qt's own question would block.
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(dialog)->accept();
    return !dialog->isVisible();
}

void Explorer::testModels() const {
    for (const QAbstractItemView* view : window->findChildren<QAbstractItemView*>()) {
        for (QAbstractItemModel* model = view->model(); model != nullptr;) {
            const QByteArray type = model->metaObject()->className();
            const bool ours = type.startsWith("atlas::") || type == "QSortFilterProxyModel";
            if (ours && model->findChild<QAbstractItemModelTester*>() == nullptr)
                new QAbstractItemModelTester(model, model);
            const auto* proxy = qobject_cast<QAbstractProxyModel*>(model);
            model = proxy != nullptr ? proxy->sourceModel() : nullptr;
        }
    }
}

const gui::Node* Explorer::node(const QString& ending) const {
    return nodeBelow(session().model.tree().root, ending);
}

gui::State Explorer::state(const QString& ending) const {
    if (node(ending) == nullptr)
        qFatal("The tree has no %s.", qPrintable(ending));
    return node(ending)->tally.state();
}

QStringList Explorer::results(const QString& ending) const {
    const gui::ScenarioModel& model = session().model;
    QStringList texts;
    for (int column = gui::ScenarioModel::firstResultColumn;
         node(ending) != nullptr && column < model.durationColumn(); ++column)
        texts += model.indexOf(*node(ending), column).data().toString();
    return texts;
}

void Explorer::select(const QString& ending) const {
    if (node(ending) == nullptr)
        qFatal("The tree has no %s.", qPrintable(ending));
    find<gui::ScenarioView>().reveal(*node(ending));
    QTest::qWait(0);
}

QString Explorer::text(const QString& name) const {
    auto& widget = find<QWidget>(name);
    if (const auto* placeholder = qobject_cast<gui::Placeholder*>(&widget))
        return placeholder->text();
    if (const auto* banner = qobject_cast<gui::Banner*>(&widget))
        return banner->isVisible() ? banner->text() : QString();
    if (const auto* inner = widget.findChild<QPlainTextEdit*>())
        return inner->toPlainText();
    return widget.property(widget.inherits("QPlainTextEdit") ? "plainText" : "text").toString();
}

QString Explorer::notice(const QString& subject) const {
    return window->findChild<gui::Banner*>(subject + "Notice") != nullptr ? text(subject + "Notice")
                                                                          : QString();
}

QStringList rowsOf(const QTreeView& view, const QModelIndex& parent) {
    QStringList rows;
    const QAbstractItemModel& model = *view.model();
    for (int row = 0; row < model.rowCount(parent); ++row) {
        if (view.isRowHidden(row, parent))
            continue;
        QStringList cells;
        for (int column = 0; column < model.columnCount(parent); ++column)
            cells += model.index(row, column, parent).data().toString();
        rows << cells.join(" | ") << rowsOf(view, model.index(row, 0, parent));
    }
    return rows;
}

QStringList unnamedControls(const QWidget& window) {
    QStringList unnamed;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool isControl =
            widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
        if (isControl && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            unnamed += widget->metaObject()->className() + (' ' + widget->objectName());
    }
    return unnamed;
}

} // namespace atlas::test
