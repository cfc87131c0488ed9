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

using Failures = std::vector<std::pair<const KeptResult*, int>>;

/// With their installs.
void collectFailures(const Node& node, int install, Failures& failures, size_t most) {
    const Cell& cell = node.cells[install];
    if (failures.size() >= most || cell.tally.count(StateGroup::Failed) == 0)
        return;
    if (node.children.empty())
        failures.emplace_back(cell.result.get(), install);
    for (const auto& child : node.children)
        collectFailures(*child, install, failures, most);
}

/// The latest of the results that came before this one in its class, numbered.
QString predecessorsOf(const KeptResult& kept) {
    constexpr int mostShown = 30;
    QStringList lines;
    for (int at = std::max(0, kept.position - mostShown); at < kept.position; ++at) {
        QString name = kept.run->order.value(at);
        if (name.startsWith(kept.test.className + '.'))
            name.remove(0, kept.test.className.size() + 1);
        lines += QString::number(at + 1) + ". " + visibleLine(name.left(300));
    }
    return lines.join('\n');
}

/// The run in which a node is under way, or else the one that gave its result.
std::shared_ptr<const ClassRun> runOf(const Node& node, int install) {
    const Cell& cell = node.cells[install];
    if (node.children.empty())
        return cell.run || !cell.result ? cell.run : cell.result->run;
    if (node.kind <= Node::Kind::Class)
        return cell.run;
    const auto stateOfChild = [install](const auto& child) { return child->cells[install].tally.state(); };
    return runOf(**std::ranges::max_element(node.children, {}, stateOfChild), install);
}

} // namespace

QString failureText(const std::vector<const Node*>& nodes, const QStringList& installs) {
    Failures failures;
    for (const Node* node : nodes) {
        for (int install = 0; install < installs.size(); ++install)
            collectFailures(*node, install, failures, SIZE_MAX);
    }
    QString text;
    QSet<const KeptResult*> seen;
    for (const auto& [kept, install] : failures) {
        if (seen.contains(kept))
            continue;
        seen.insert(kept);
        const TestResult& result = kept->test;
        text +=
            "FAIL " +
            visibleLine(result.name + (installs.size() > 1 ? " [" + installs[install] + ']' : QString())) +
            '\n' + indentedDetail(result.message) + indentedDetail(result.stack) +
            indentedDetail(result.output.value_or(QString()));
    }
    return text;
}

DetailsPane::DetailsPane(const ScenarioModel& model, const Actions& actions)
    : model_(model), glyph_(new Glyph(20)), title_(new Label), facts_(new Label({}, Tone::Muted)),
      text_(new TextView(tr("Details"))), log_(new LogPane(tr("Server log"))),
      installs_(boxed(row({stretch}, 2), {22, 4, 0, 0})) {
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
    QWidget* header =
        boxed(column({boxed(top), boxed(row({facts_}), {28, 0, 0, 0}), installs_}), {12, 6, 8, 8});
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

void DetailsPane::showNode(const Node* node, std::optional<int> chosen) {
    if (node == nullptr) {
        showLogOf(nullptr, false);
        placeholder_->showMessage({"scenarios", Tone::Muted, tr("Select a scenario"),
                                   tr("Its message, stack, output and server log appear here.")});
        return;
    }
    const int install = chosen && *chosen < int(node->cells.size()) ? *chosen : node->worstInstall();
    const Cell& cell = node->cells[install];
    showLogOf(runOf(*node, install), node->owningClass() != nullptr);
    showInstalls(*node, install);
    const Look look = lookOf(cell.tally.state());
    glyph_->set(look.iconName, cell.tally.isStale() ? Tone::Faint : look.tone);
    title_->setText(node->label.startsWith('(') && node->kind != Node::Kind::Namespace
                        ? node->parent->label + (node->kind == Node::Kind::Extra ? " " : "") + node->label
                        : node->label);
    title_->setToolTip(Wording::plainTip(node->name));
    facts_->setText(factsOf(*node, install));
    text_->showSections(node->children.empty() ? sectionsOfLeaf(cell) : sectionsOfGroup(*node, install));
    placeholder_->showContent();
}

void DetailsPane::focusLogSearch() {
    log_->focusSearch();
}

void DetailsPane::showInstalls(const Node& node, int install) {
    const QStringList& names = model_.tree().installs;
    installs_->setVisible(names.size() > 1);
    while (installButtons_.size() < names.size()) {
        const int each = int(installButtons_.size());
        QToolButton* button = iconButton({}, {}, [this, each] { emit installChosen(each); });
        button->setCheckable(true);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        static_cast<QBoxLayout*>(installs_->layout())->insertWidget(each, button);
        installButtons_ += button;
    }
    for (int each = 0; each < installButtons_.size(); ++each) {
        QToolButton& button = *installButtons_[each];
        button.setVisible(each < names.size());
        if (each >= names.size())
            continue;
        button.setText(Wording::plainLabel(names[each]));
        Look look = lookOf(node.cells[each].tally.state());
        look.tone = node.cells[each].tally.isStale() ? Tone::Faint : look.tone;
        button.setIcon(look.icon());
        button.setChecked(each == install);
    }
}

QString DetailsPane::factsOf(const Node& node, int install) const {
    const bool isLeaf = node.children.empty();
    const Cell& cell = node.cells[install];
    QStringList facts{isLeaf ? lookOf(cell.state()).name
                             : tr("%Ln scenario(s)", nullptr, cell.tally.total())};
    if (!isLeaf)
        facts += Wording::counts(cell.tally.counts());
    if (const auto duration = model_.durationOf(node, install)) {
        const QString time = Wording::duration(*duration);
        facts += node.kind <= Node::Kind::Class ? tr("%1 with boot").arg(time) : time;
    }
    if (cell.tally.stale > 0) {
        facts += model_.tree().suites[node.suite].targets[install].sourceIsNewer
                     ? tr("stale: the source is newer than the build")
                     : tr("stale: from before the last change");
    }
    if (const Node* owner = node.owningClass(); owner != nullptr && owner != &node)
        facts += owner->label;
    if (node.scenario >= 0) {
        for (const Trait& trait : model_.tree().all.scenarios[node.scenario].traits)
            facts += visibleLine(trait.name + '=' + trait.value);
    }
    return Wording::dotted(facts);
}

std::vector<TextView::Section> DetailsPane::sectionsOfLeaf(const Cell& cell) const {
    if (!cell.result || cell.activity != State::Idle) {
        text_->setPlaceholderText(cell.absent ? tr("This install does not have this scenario.")
                                  : cell.activity == State::Idle ? tr("No result yet. Run it with Ctrl+R, T.")
                                                                 : tr("Waiting for its result…"));
        return {{tr("Output"), cell.liveOutput}};
    }
    const TestResult& result = cell.result->test;
    const bool skipped = result.outcome == Outcome::Skipped;
    text_->setPlaceholderText(tr("It wrote no output."));
    std::vector<TextView::Section> sections{
        {skipped ? tr("Reason") : tr("Message"), result.message, skipped ? Tone::Text : Tone::Bad},
        {tr("Stack"), result.stack},
        {tr("Output"), result.output.value_or(QString())},
        {tr("Ran before it in its class"), predecessorsOf(*cell.result), Tone::Muted}};
    if (result.outcome == Outcome::Failed)
        sections.push_back({tr("Console output"), QString::fromUtf8(cell.result->run->console.bytes())});
    if (const auto& failure = cell.result->failureWithClass) {
        sections.insert(sections.begin(),
                        {{tr("It passes alone, but failed after these scenarios of its class"),
                          predecessorsOf(*failure), Tone::Orange},
                         {tr("Its failure then"), failure->test.message, Tone::Bad}});
    }
    return sections;
}

std::vector<TextView::Section> DetailsPane::sectionsOfGroup(const Node& node, int install) const {
    constexpr size_t mostFailures = 30;
    const Cell& cell = node.cells[install];
    const ClassRun* run = node.kind == Node::Kind::Class ? cell.run.get() : nullptr;
    text_->setPlaceholderText(cell.tally.counts().total() > 0 ? tr("No failures here.")
                                                              : tr("No result yet. Run it with Ctrl+R, T."));
    std::vector<TextView::Section> sections;
    if (run != nullptr)
        sections.push_back({tr("Isolation"), run->isolationSummary});
    if (const int alone = cell.tally.states[int(State::PassesAlone)]; alone > 0)
        sections.push_back({{},
                            tr("%Ln scenario(s) passed alone after failing with the class.", nullptr, alone),
                            Tone::Orange});
    Failures failures;
    collectFailures(node, install, failures, mostFailures);
    for (const auto& failure : failures)
        sections.push_back(
            {failure.first->test.name.left(300), failure.first->test.message.left(1000), Tone::Bad});
    if (const int more = cell.tally.count(StateGroup::Failed) - int(failures.size()); more > 0)
        sections.push_back({{}, tr("and %Ln more", nullptr, more), Tone::Muted});
    if (run != nullptr)
        sections.push_back({tr("Console output"), QString::fromUtf8(run->console.bytes())});
    return sections;
}

void DetailsPane::showLogOf(const std::shared_ptr<const ClassRun>& run, bool ofClass) {
    const QString scratch = run ? run->scratch : QString();
    const QString log = run ? run->log : QString();
    const QString whenEmpty = !ofClass ? tr("Select a class or a scenario to see its server's log.")
                              : !scratch.isEmpty()    ? tr("Waiting for the server…")
                              : run && run->wallClock ? tr("This class left no server log.")
                                                      : tr("The log appears when the class runs.");
    if (run == loggedRun_ && scratch == scratch_ && log == loggedText_ &&
        whenEmpty == log_->view().placeholderText())
        return;
    reading_.cancel();
    if (run != loggedRun_)
        log_->showLog({}, whenEmpty); // So that the new log opens at its end.
    log_->showLog(log, whenEmpty);
    loggedRun_ = run;
    loggedText_ = log;
    scratch_ = scratch;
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
