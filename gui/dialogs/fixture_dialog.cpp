#include "gui/dialogs/fixture_dialog.h"

#include "core/base/text.h"
#include "core/fixture/fixture.h"
#include "core/state/run_reports.h"
#include "gui/session/session.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/label.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/prompts.h"
#include "gui/widgets/text_view.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QStringListModel>

namespace atlas::gui {
namespace {

/// A fixtures folder beside the project, where a clean build does not take it away.
QString suggestedFixture(const QString& assembly, const QString& method) {
    const QString folder = QFileInfo(assembly).absolutePath() + '/';
    const qsizetype bin = folder.lastIndexOf("/bin/");
    return (bin >= 0 ? folder.left(bin) : QDir::cleanPath(folder + "..")) + "/fixtures/" + method + ".vcdbs";
}

QString firstFailure(const RunState& result) {
    const std::vector<TestResult> results = reportOf(result).results;
    const auto failed = std::ranges::find(results, Outcome::Failed, &TestResult::outcome);
    return failed == results.end() ? QString() : failed->message;
}

} // namespace

FixtureDialog::FixtureDialog(QWidget* parent, Session& session, int builder)
    : Dialog(parent, tr("Build a world fixture"),
             tr("Runs one scenario and saves the world that it leaves, so that other classes can start from "
                "that world."),
             QDialogButtonBox::Close),
      session_(session), tree_(session.model.sharedTree()), status_(new Banner),
      log_(new TextView(tr("Server log"))), attribute_(new QLineEdit),
      build_(buttons->addButton(tr("Build the fixture"), QDialogButtonBox::ActionRole)) {
    form_ = createForm(builder);
    status_->setObjectName("fixtureStatus");
    log_->setFrameShape(QFrame::StyledPanel);
    log_->setLineWrapMode(QPlainTextEdit::NoWrap);
    log_->setFixedHeight(110);
    attribute_->setObjectName("fixtureAttribute");
    attribute_->setAccessibleName(tr("The line that boots the fixture"));
    attribute_->setReadOnly(true);
    attribute_->setFont(codeFont());
    outcome_ = boxed(row({attribute_, pushButton(tr("&Copy"), [this] {
                              QApplication::clipboard()->setText(attribute_->text());
                          })}));
    body->addWidget(form_, 1);
    for (QWidget* part : QList<QWidget*>{status_, log_, outcome_}) {
        body->addWidget(part);
        part->hide();
    }
    build_->setDefault(true);
    connect(build_, &QPushButton::clicked, this, &FixtureDialog::confirmAndBuild);
    connect(&session, &Session::stateChanged, this, &FixtureDialog::updateButtons);
    connect(&session, &Session::fixtureWritten, this, [this](const Status& written) {
        conclude(written ? written
                         : Error{written.error().message + '\n' + firstFailure(*session_.result())});
    });
    connect(&session, &Session::runAbandoned, this,
            [this] { conclude(Error{tr("The run could not start. The main window says why.")}); });
    connect(&session, &Session::runReported, this, [this] { log_->showLog(session_.workerOutput()); });
    updateButtons();
    resize(sizeHint().width() + 60, 520);
}

QWidget* FixtureDialog::createForm(int builder) {
    QStringList names;
    for (const Scenario& scenario : tree_->all.scenarios)
        names += visibleLine(scenario.name);
    auto* proxy = new QSortFilterProxyModel(this);
    proxy->setSourceModel(new QStringListModel(names, this));
    proxy->setFilterCaseSensitivity(Qt::CaseInsensitive);
    QLineEdit* search = searchField(tr("Search scenarios"));
    connect(search, &QLineEdit::textChanged, proxy, &QSortFilterProxyModel::setFilterFixedString);
    builders_ = new QListView;
    builders_->setAccessibleName(tr("Builder scenario"));
    builders_->setModel(proxy);
    builders_->setUniformItemSizes(true);
    builders_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    builders_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    builders_->setTextElideMode(Qt::ElideLeft);
    file_ = new QLineEdit;
    file_->setObjectName("fixtureFile");
    file_->setAccessibleName(tr("File"));
    connect(file_, &QLineEdit::textChanged, this, &FixtureDialog::updateButtons);
    connect(builders_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        if (chosenBuilder() >= 0 && !file_->isModified()) {
            file_->setText(QDir::toNativeSeparators(
                suggestedFixture(builderAssembly(), tree_->all.scenarios[chosenBuilder()].method)));
        }
        updateButtons();
    });
    builders_->setCurrentIndex(proxy->index(builder, 0));
    QTimer::singleShot(0, builders_, [this] { builders_->scrollTo(builders_->currentIndex()); });
    QPushButton* browse = pushButton(tr("&Browse…"), [this] {
        const auto take = [this](const QString& path) {
            file_->setText(QDir::toNativeSeparators(path));
            file_->setModified(true);
        };
        Prompts::saveFile(this, tr("File"), chosenFile(), tr("World saves (*.vcdbs)"), take, false);
    });
    return boxed(column({Label::heading(tr("Builder scenario")), search, builders_,
                         Label::heading(tr("File")), boxed(row({file_, browse}))},
                        6));
}

int FixtureDialog::chosenBuilder() const {
    return static_cast<QSortFilterProxyModel*>(builders_->model())
        ->mapToSource(builders_->currentIndex())
        .row();
}

QString FixtureDialog::builderAssembly() const {
    return tree_->suites[tree_->scenarios[std::max(0, chosenBuilder())]->suite].assembly();
}

QString FixtureDialog::chosenFile() const {
    return QDir::cleanPath(QFileInfo(builderAssembly()).dir().absoluteFilePath(file_->text().trimmed()));
}

void FixtureDialog::updateButtons() {
    build_->setEnabled(!building_ && session_.canRun() && chosenBuilder() >= 0 &&
                       !file_->text().trimmed().isEmpty());
    buttons->button(QDialogButtonBox::Close)->setText(building_ ? tr("Stop") : tr("Close"));
}

void FixtureDialog::confirmAndBuild() {
    if (!QFileInfo::exists(chosenFile()))
        return build();
    Prompts::confirm(this, tr("Replace %1?").arg(QFileInfo(chosenFile()).fileName()),
                     tr("It is replaced only if the builder passes."), tr("Replace"), [this] { build(); });
}

void FixtureDialog::build() {
    if (chosenBuilder() < 0 || !session_.canRun())
        return;
    const Scenario builder = tree_->all.scenarios[chosenBuilder()];
    building_ = true;
    form_->setEnabled(false);
    status_->showMessage({"running", Tone::Accent, tr("Building…"), builder.name});
    log_->showLog({});
    log_->show();
    outcome_->hide();
    session_.run({.picks = namesOf(*tree_, {chosenBuilder()}), .fixtureFile = chosenFile()});
}

void FixtureDialog::conclude(const Status& written) {
    if (!std::exchange(building_, false))
        return;
    form_->setEnabled(true);
    updateButtons();
    if (!written)
        return status_->showMessage(Message::error(tr("No fixture"), written.error().message));
    status_->showMessage({"passed", Tone::Good, tr("Fixture written"),
                          tr("Put this line on a class to start it from that world.")});
    attribute_->setText(bootAttribute(builderAssembly(), chosenFile()));
    attribute_->setCursorPosition(0);
    log_->hide();
    outcome_->show();
}

void FixtureDialog::reject() {
    if (building_)
        session_.stop();
    else
        Dialog::reject();
}

} // namespace atlas::gui
