#include "gui/tree/filter_bar.h"

#include "core/where/where.h"
#include "gui/style/wording.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/label.h"

#include <QLineEdit>
#include <QMenu>
#include <QShortcut>
#include <QToolButton>

namespace atlas::gui {

FilterBar::FilterBar(ScenarioModel& model, const QList<QWidget*>& trailing)
    : model_(model), search_(searchField(tr("Search scenarios"))),
      traitButton_(iconButton("trait", tr("Filter by trait"))),
      expressionButton_(iconButton("expression", tr("Filter by expression"))), expression_(new QLineEdit),
      expressionError_(Label::paragraph({}, Tone::Bad)) {
    search_->setObjectName("scenarioSearch");
    expression_->setObjectName("expression");
    expression_->setAccessibleName(tr("Filter by expression"));
    expression_->setPlaceholderText(
        tr("As in dotnet test --filter, such as %1").arg("Category=Mod&Speed!=Slow"));
    expressionError_->setObjectName("expressionError");
    expressionButton_->setCheckable(true);
    traitButton_->setCheckable(true);
    auto* traitMenu = new QMenu(this);
    traitMenu->setObjectName("traitMenu");
    connect(traitMenu, &QMenu::aboutToShow, this, [this, traitMenu] { fillTraitMenu(*traitMenu); });
    connect(traitButton_, &QToolButton::clicked, this, [this, traitMenu] {
        traitButton_->setChecked(!traits_.isEmpty());
        traitMenu->popup(traitButton_->mapToGlobal(QPoint(0, traitButton_->height())));
    });

    QList<QWidget*> toggles;
    for (const StateGroup group : stateGroups) {
        const Look look = lookOf(stateOf(group));
        QToolButton* toggle = toggles_[int(group)] =
            iconButton({}, tr("Show only: %1").arg(look.name), [this] { apply(); });
        toggle->setObjectName(look.iconName + "Toggle");
        toggle->setAccessibleName(toggle->toolTip());
        toggle->setIcon(look.icon());
        toggle->setCheckable(true);
        toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        toggles += toggle;
    }
    QWidget* expressionRow = boxed(column({expression_, expressionError_}, 4), {10, 0, 8, 6});
    setLayout(column({boxed(row(QList<QWidget*>{search_} + toggles +
                                    QList<QWidget*>{traitButton_, expressionButton_} + trailing,
                                2),
                            {10, 6, 8, 6}),
                      expressionRow, hairline()}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    expressionRow->hide();
    expressionError_->hide();

    typing_.setSingleShot(true);
    typing_.setInterval(120);
    connect(&typing_, &QTimer::timeout, this, &FilterBar::apply);
    for (QLineEdit* field : {search_, expression_}) {
        connect(field, &QLineEdit::textChanged, this, [this] {
            constexpr size_t filteredAtOnce = 5000;
            if (model_.tree().scenarios.size() <= filteredAtOnce)
                apply();
            else
                typing_.start();
        });
        connect(field, &QLineEdit::returnPressed, this, &FilterBar::confirmed);
        connect(new QShortcut(Qt::Key_Down, field, nullptr, nullptr, Qt::WidgetShortcut),
                &QShortcut::activated, this, &FilterBar::confirmed);
    }
    connect(expressionButton_, &QToolButton::toggled, this, [this, expressionRow](bool on) {
        expressionRow->setVisible(on);
        if (on)
            expression_->setFocus();
        apply();
    });
    connect(&model, &ScenarioModel::updated, this, &FilterBar::showCounts);
    showCounts();
}

void FilterBar::focusSearch() {
    startTyping(*search_);
}

void FilterBar::clear() {
    traits_.clear();
    for (QToolButton* toggle : toggles_)
        toggle->setChecked(false);
    expressionButton_->setChecked(false);
    search_->clear();
    apply();
}

Json FilterBar::saved() const {
    Json json{{"search", search_->text()}, {"traits", Json::object()}};
    if (expressionButton_->isChecked())
        json["expression"] = expression_->text();
    for (const QToolButton* toggle : toggles_)
        json["toggles"].push_back(toggle->isChecked());
    for (const auto& [name, values] : traits_.asKeyValueRange())
        json["traits"][name.toStdString()] = values;
    return json;
}

void FilterBar::restore(const JsonInput& saved) {
    traits_.clear();
    for (const auto& trait : saved.at("traits").items())
        traits_[QString::fromStdString(trait.key())] = trait.value().get<QStringList>();
    for (size_t group = 0; group < toggles_.size(); ++group)
        toggles_[group]->setChecked(saved.at("toggles").at(group).get<bool>());
    expression_->setText(saved.value("expression", QString()));
    expressionButton_->setChecked(saved.contains("expression"));
    search_->setText(saved.at("search").get<QString>());
    apply();
}

void FilterBar::apply() {
    typing_.stop();
    ScenarioFilter filter{.words = search_->text().split(' ', Qt::SkipEmptyParts), .traits = traits_};
    for (const StateGroup group : stateGroups) {
        if (toggles_[int(group)]->isChecked())
            filter.groups += group;
    }
    expressionError_->clear();
    if (expressionButton_->isChecked() && !expression_->text().trimmed().isEmpty()) {
        const auto where = parseWhere(expression_->text());
        // A broken expression selects nothing, or Run would take more than was asked for.
        filter.where = where ? *where : [](const Scenario&) { return false; };
        if (!where)
            expressionError_->setText(Wording::sentence(where.error().message.section('\n', 0, 0)));
    }
    expressionError_->setVisible(!expressionError_->text().isEmpty());
    traitButton_->setChecked(!traits_.isEmpty());
    model_.setFilter(std::move(filter));
    emit applied();
}

void FilterBar::showCounts() {
    for (const StateGroup group : stateGroups)
        toggles_[int(group)]->setText(Wording::number(model_.tree().root.tally.count(group)));
}

void FilterBar::fillTraitMenu(QMenu& menu) {
    constexpr int mostValues = 100;
    menu.clear();
    for (const auto& [name, values] : model_.tree().traits.asKeyValueRange()) {
        menu.addSeparator();
        for (const QString& value : values.mid(0, mostValues)) {
            QAction* action = menu.addAction(Wording::plainLabel(name + " = " + value));
            action->setCheckable(true);
            action->setChecked(traits_.value(name).contains(value));
            connect(action, &QAction::toggled, this, [this, name = name, value](bool on) {
                if (on)
                    traits_[name] += value;
                else if (traits_[name].removeOne(value) && traits_[name].isEmpty())
                    traits_.remove(name);
                apply();
            });
        }
    }
    if (menu.isEmpty())
        menu.addAction(tr("No scenario has a [Trait]"))->setEnabled(false);
    menu.addSeparator();
    menu.addAction(tr("Any trait"), this,
                   [this] {
                       traits_.clear();
                       apply();
                   })
        ->setEnabled(!traits_.isEmpty());
}

} // namespace atlas::gui
