#include "gui/window/welcome_page.h"

#include "gui/settings/preferences.h"
#include "gui/style/flat_style.h"
#include "gui/style/icons.h"
#include "gui/style/wording.h"
#include "gui/widgets/actions.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/label.h"
#include "gui/widgets/table.h"

#include <QAbstractButton>
#include <QAction>
#include <QDir>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QTreeWidget>

namespace atlas::gui {
namespace {

/// A large button that says what its action does.
class Card : public QAbstractButton {
public:
    Card(QAction* action, QString iconName, const QString& description) : iconName_(std::move(iconName)) {
        setText(action->iconText());
        setObjectName(action->objectName() + "Card");
        setAccessibleDescription(description);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFixedHeight(fontMetrics().height() * 4 + 26);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(this, &QAbstractButton::clicked, action, &QAction::trigger);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        paintBox(painter, rect(), underMouse() ? tint(Tone::Accent, 0.07) : tint(Tone::Text, 0.025),
                 hasFocus() ? color(Tone::Accent) : hairlineColor(), 7);
        paintIcon(painter, {14, 14, 24, 24}, iconName_, color(Tone::Accent), 24);
        const QRect words = rect().adjusted(50, 16, -12, -4);
        painter.setPen(color(Tone::Muted));
        painter.drawText(words.adjusted(0, fontMetrics().height() + 5, 0, 0), Qt::TextWordWrap,
                         accessibleDescription());
        painter.setPen(color(Tone::Text));
        painter.setFont(scaledFont(1, QFont::DemiBold));
        painter.drawText(words, 0, text());
    }

private:
    QString iconName_;
};

} // namespace

WelcomePage::WelcomePage(Preferences& preferences, const Actions& actions) : preferences_(preferences) {
    auto* title = new Label("Atlas Explorer");
    title->setFont(scaledFont(2.1, QFont::DemiBold));
    auto* sample =
        new Card(actions.trySample, "run", tr("Runs a small suite on a stand-in server. No game needed."));
    auto* cards = new QGridLayout;
    cards->setSpacing(10);
    cards->addWidget(sample, 0, 0);
    cards->addWidget(
        new Card(actions.open, "open", tr("A solution, a project, an atlas.json, or a built test assembly.")),
        0, 1);
    cards->addWidget(new Card(actions.manageInstalls, "installs",
                              tr("The game versions and forks that your scenarios boot.")),
                     1, 0);
    cards->addWidget(new Card(actions.compareFiles, "compare",
                              tr("What newly fails, what is fixed and what has vanished.")),
                     1, 1);
    recentBox_ = boxed(column({}, 6));

    auto* heading = boxed(
        row({new Glyph(56, "atlas-explorer"),
             boxed(column({title, new Label(tr("Run, watch and compare the scenarios of your mod or fork."),
                                            Tone::Muted)}))},
            16));
    QVBoxLayout* lines =
        column({heading, boxed(cards), recentBox_,
                new Label(tr("You can also drop a folder, a project or two .trx files on this window."),
                          Tone::Muted)},
               20);
    lines->insertStretch(0, 2);
    lines->addStretch(3);
    QWidget* middle = boxed(lines, {16, 8, 16, 8});
    middle->setMaximumWidth(fontMetrics().averageCharWidth() * 104);
    QHBoxLayout* centred = row({stretch, stretch});
    centred->insertWidget(1, middle, 100);
    setLayout(centred);
    onPaper(this);
    setFocusProxy(sample);
    connect(
        &preferences, &Preferences::changed, this,
        [this](const Choices& before) {
            if (before.recentFiles != preferences_->recentFiles)
                listRecent();
        },
        Qt::QueuedConnection); // A click on a row changes the list.
    listRecent();
}

void WelcomePage::listRecent() {
    const QStringList& files = preferences_->recentFiles;
    recentBox_->setVisible(!files.isEmpty());
    if (files.isEmpty())
        return;
    if (recent_ == nullptr) {
        recent_ = new QTreeWidget;
        recent_->setObjectName("recentFiles");
        recent_->setColumnCount(2);
        recent_->setHeaderHidden(true);
        recent_->setRootIsDecorated(false);
        recent_->setTextElideMode(Qt::ElideMiddle);
        recent_->viewport()->setCursor(Qt::PointingHandCursor);
        prepareTable(*recent_, tr("Recent"), {44});
        recentBox_->layout()->addWidget(Label::heading(tr("Recent")));
        recentBox_->layout()->addWidget(recent_);
        const auto choose = [this](const QTreeWidgetItem* item) {
            emit fileChosen(item->data(0, Qt::UserRole).toString());
        };
        connect(recent_, &QTreeWidget::itemClicked, this, choose);
        connect(recent_, &QTreeWidget::itemActivated, this, choose);
    }
    recent_->clear();
    for (const QString& file : files) {
        auto* item = new QTreeWidgetItem(
            recent_, {QFileInfo(file).fileName(), QDir::toNativeSeparators(QFileInfo(file).path())});
        item->setData(0, Qt::UserRole, file);
        item->setIcon(0,
                      gui::icon(file.endsWith(".dll", Qt::CaseInsensitive) ? "file" : "build", Tone::Muted));
        item->setToolTip(1, Wording::plainTip(file));
    }
    recent_->setMaximumHeight(int(files.size()) * recent_->sizeHintForRow(0) + 2);
}

} // namespace atlas::gui
