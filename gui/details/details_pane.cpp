#include "gui/details/details_pane.h"

#include "core/base/text.h"
#include "core/scratch/server_logs.h"
#include "gui/results/scenario_model.h"
#include "gui/style/wording.h"
#include "gui/widgets/actions.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/label.h"
#include "gui/widgets/log_pane.h"
#include "gui/widgets/notice.h"

#include <QSplitter>
#include <QToolButton>

namespace atlas::gui {
namespace {

void collectFailures(const Node& node, std::vector<const Node*>& failures, size_t most) {
    if (failures.size() >= most || node.tally.count(StateGroup::Failed) == 0)
        return;
    if (node.children.empty())
        failures.push_back(&node);
    for (const auto& child : node.children)
        collectFailures(*child, failures, most);
}

} // namespace

QString failureText(const std::vector<const Node*>& nodes) {
    std::vector<const Node*> failures;
    for (const Node* node : nodes)
        collectFailures(*node, failures, SIZE_MAX);
    QString text;
    QSet<const Node*> seen;
    for (const Node* leaf : failures) {
        if (seen.contains(leaf))
            continue;
        seen.insert(leaf);
        const TestResult& result = *leaf->result;
        text += "FAIL " + visibleLine(result.name) + '\n' + indentedDetail(result.message) +
                indentedDetail(result.stack) + indentedDetail(result.output.value_or(QString()));
    }
    return text;
}

DetailsPane::DetailsPane(const ScenarioModel& model, const Actions& actions)
    : model_(model), glyph_(new Glyph(20)), title_(new Label), facts_(new Label({}, Tone::Muted)),
      text_(new TextView(tr("Details"))), log_(new LogPane(tr("Server log"))) {
    text_->setObjectName("details");
    log_->setObjectName("serverLog");
    title_->setFont(scaledFont(1.15, QFont::DemiBold));
    title_->setElideMode(Qt::ElideMiddle);
    facts_->setObjectName("facts");
    QHBoxLayout* top = row({glyph_, title_}, 8);
    top->setStretch(1, 1);
    top->addLayout(
        row({toolButton(actions.runSelected), toolButton(actions.debug), toolButton(actions.goToSource),
             toolButton(actions.copyFailure), toolButton(actions.copyCommand)},
            0));
    QWidget* header = boxed(column({boxed(top), boxed(row({facts_}), {28, 0, 0, 0})}), {12, 6, 8, 8});
    header->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    placeholder_ =
        new Placeholder(splitter("detailsAndLog", Qt::Vertical,
                                 {onPaper(boxed(column({header, hairline(), text_}))), log_}, {62, 38}));
    setLayout(column({placeholder_}));
    connect(text_, &TextView::linkActivated, this, &DetailsPane::linkActivated);
    connect(&log_->view(), &TextView::linkActivated, this, &DetailsPane::linkActivated);
    follow_.setInterval(300);
    connect(&follow_, &QTimer::timeout, this, &DetailsPane::readLiveLog);
    showNode(nullptr);
}

void DetailsPane::showNode(const Node* node) {
    showLogOf(node != nullptr ? node->owningClass() : nullptr);
    if (node == nullptr) {
        placeholder_->showMessage({"scenarios", Tone::Muted, tr("Select a scenario"),
                                   tr("Its message, stack, output and server log appear here.")});
        return;
    }
    const Look look = lookOf(node->tally.state());
    glyph_->set(look.iconName, node->tally.isStale() ? Tone::Faint : look.tone);
    title_->setText(node->label.startsWith('(') && node->kind != Node::Kind::Namespace
                        ? node->parent->label + (node->kind == Node::Kind::Extra ? " " : "") + node->label
                        : node->label);
    title_->setToolTip(Wording::plainTip(node->name));
    facts_->setText(factsOf(*node));
    text_->showSections(sectionsOf(*node));
    placeholder_->showContent();
}

void DetailsPane::focusLogSearch() {
    log_->focusSearch();
}

QString DetailsPane::factsOf(const Node& node) const {
    const bool isLeaf = node.children.empty();
    QStringList facts{isLeaf ? lookOf(node.state).name : tr("%Ln scenario(s)", nullptr, node.tally.total())};
    if (!isLeaf)
        facts += Wording::counts(node.tally.counts());
    if (const auto duration = model_.durationOf(node)) {
        const QString time = Wording::duration(*duration);
        facts += node.kind <= Node::Kind::Class ? tr("%1 with boot").arg(time) : time;
    }
    if (node.tally.stale > 0)
        facts += tr("stale: from before the last change");
    if (const Node* owner = node.owningClass(); owner != nullptr && owner != &node)
        facts += owner->label;
    if (node.scenario >= 0) {
        for (const Trait& trait : model_.tree().suite->scenarios[node.scenario].traits)
            facts += visibleLine(trait.name + '=' + trait.value);
    }
    return Wording::dotted(facts);
}

std::vector<TextView::Section> DetailsPane::sectionsOf(const Node& node) const {
    if (node.children.empty() && !node.result) {
        text_->setPlaceholderText(node.state == State::Idle ? tr("No result yet. Run it with Ctrl+R, T.")
                                                            : tr("Waiting for its result…"));
        return {{tr("Output"), node.liveOutput}};
    }
    if (node.children.empty()) {
        const TestResult& result = *node.result;
        const bool skipped = node.state == State::Skipped;
        text_->setPlaceholderText(tr("It wrote no output."));
        return {{skipped ? tr("Reason") : tr("Message"), result.message, skipped ? Tone::Text : Tone::Bad},
                {tr("Stack"), result.stack},
                {tr("Output"), result.output.value_or(QString())}};
    }
    constexpr size_t mostFailures = 30;
    text_->setPlaceholderText(node.tally.counts().total() > 0 ? tr("No failures here.")
                                                              : tr("No result yet. Run it with Ctrl+R, T."));
    std::vector<TextView::Section> sections;
    if (node.kind == Node::Kind::Class)
        sections.push_back({tr("Isolation"), model_.tree().records.value(node.name).isolationSummary});
    std::vector<const Node*> failures;
    collectFailures(node, failures, mostFailures);
    for (const Node* leaf : failures)
        sections.push_back({leaf->name.left(300), leaf->result->message.left(1000), Tone::Bad});
    if (const int more = node.tally.count(StateGroup::Failed) - int(failures.size()); more > 0)
        sections.push_back({{}, tr("and %Ln more", nullptr, more), Tone::Muted});
    return sections;
}

void DetailsPane::showLogOf(const Node* owner) {
    const QString className = owner != nullptr ? owner->name : QString();
    const ClassRecord record = model_.tree().records.value(className);
    const QString whenEmpty = owner == nullptr ? tr("Select a class or a scenario to see its server's log.")
                              : !record.scratch.isEmpty() ? tr("Waiting for the server…")
                              : record.wallClock          ? tr("This class left no server log.")
                                                          : tr("The log appears when the class runs.");
    if (className == loggedClass_ && record.scratch == scratch_ && record.log == loggedText_ &&
        whenEmpty == log_->view().placeholderText())
        return;
    reading_.cancel();
    if (className != loggedClass_)
        log_->showLog({}, whenEmpty); // So that the new log opens at its end.
    log_->showLog(record.log, whenEmpty);
    loggedClass_ = className;
    loggedText_ = record.log;
    scratch_ = record.scratch;
    if (scratch_.isEmpty())
        return follow_.stop();
    follow_.start();
    readLiveLog();
}

void DetailsPane::readLiveLog() {
    if (!reading_.isRunning()) {
        reading_.start([scratch = scratch_] { return readServerLogs(serverLogsIn(scratch)); },
                       [this](const QString& text) {
                           if (!text.isEmpty()) // A green class's folder goes just before it is reported.
                               log_->view().showLog(text);
                       });
    }
}

} // namespace atlas::gui
