#include "gui/results/scenario_model.h"

#include "core/base/overloaded.h"
#include "core/state/run_reports.h"

namespace atlas::gui {
namespace {

State stateOfResult(const ScenarioResult& result) {
    if (result.origin == Origin::Scenario || result.origin == Origin::Lost)
        return stateOf(result.test.outcome);
    return result.origin == Origin::NotRun ? State::CutOff : State::Crashed;
}

bool isUnderWay(State state) {
    return state == State::Running || state == State::Booting;
}

/// The class failed outside its scenarios, with none of them to show it, so any of them may be the cause.
bool failedByItself(const Node& owner) {
    bool failed = false;
    bool shown = false;
    owner.forEachLeaf([&](const Node& leaf) {
        if (leaf.kind == Node::Kind::Extra)
            failed = failed || groupOf(leaf.state) == StateGroup::Failed;
        else
            shown = shown || leaf.state == State::Crashed || leaf.state == State::CutOff;
    });
    return failed && !shown;
}

} // namespace

void ScenarioModel::apply(const std::vector<RunEvent>& events, int target) {
    const Overloaded handle{[this, target](const RunStarted& event) {
                                planned_.clear();
                                for (const PlannedClass& planned : event.classes) {
                                    if (planned.id.target.install != target)
                                        continue;
                                    planned_.insert(planned.id.className, planned.scenarios);
                                    queue(planned.id.className);
                                }
                            },
                            [this](const ClassStarted& event) {
                                if (event.id.tryNumber > 1)
                                    queue(event.id.className);
                                tree_->records[event.id.className] = {.scratch = event.scratch};
                                startTimes_[event.id.className] =
                                    event.slot ? std::optional(event.at) : std::nullopt;
                                if (tree_->suite->hasHarness)
                                    awaitingServer_.insert(event.id.className);
                            },
                            [this](const TestStarted& event) { startScenario(event); },
                            [this](const TestOutput& event) {
                                constexpr qsizetype mostLiveOutput = 100'000;
                                if (Node* leaf = current_.value(event.id.className)) {
                                    leaf->liveOutput += event.text;
                                    if (leaf->liveOutput.size() > 2 * mostLiveOutput)
                                        leaf->liveOutput = leaf->liveOutput.right(mostLiveOutput);
                                }
                            },
                            [this](const TestFinished& event) {
                                finishScenario(event.id.className, event.result, stateOfResult(event.result));
                            },
                            [this](const RunnerError& event) { addError(event); },
                            [this](const ClassFinished& event) { finishClass(event); },
                            [](const auto&) {}};
    for (const RunEvent& event : events) {
        if (const AttemptId* id = attemptOf(event); id == nullptr || id->target.install == target)
            std::visit(handle, event);
    }
    announce();
}

void ScenarioModel::setBooting(const QString& className, bool booting) {
    Node* leaf = current_.value(className);
    const State state = booting ? State::Booting : State::Running;
    if (leaf == nullptr || !isUnderWay(leaf->state) || leaf->state == state)
        return;
    setState(*leaf, state);
    announce();
}

void ScenarioModel::queue(const QString& className) {
    Node& owner = *tree_->classes.value(className);
    current_.remove(className);
    tree_->records.remove(className);
    const auto extras = std::ranges::find(owner.children, Node::Kind::Extra, &Node::kind);
    const bool whole = planned_.value(className).size() == tree_->suite->scenariosOf(className).size();
    if (whole || !failedByItself(owner))
        removeLeaves(owner, int(extras - owner.children.begin()));
    for (const auto& child : owner.children) {
        if (child->kind == Node::Kind::Extra)
            keptExtras_.insert(child.get());
    }
    for (const int index : planned_.value(className)) {
        Node& leaf = *tree_->scenarios[index];
        leaf.shown = leaf.tally.shown > 0;
        removeLeaves(leaf, 0);
        leaf.result.reset();
        setState(leaf, State::Queued);
    }
}

void ScenarioModel::startScenario(const TestStarted& event) {
    Node& leaf = leafFor(event.id.className, event.scenario, event.name);
    current_.insert(event.id.className, &leaf);
    setState(leaf, awaitingServer_.remove(event.id.className) ? State::Booting : State::Running);
}

void ScenarioModel::finishScenario(const QString& className, const ScenarioResult& result, State state) {
    Node* leaf = current_.value(className);
    if (leaf == nullptr || leaf->result || leaf->scenario != result.scenario ||
        leaf->name != result.test.name)
        leaf = &leafFor(className, result.scenario, result.test.name);
    leaf->result = std::make_shared<TestResult>(result.test);
    leaf->liveOutput.clear();
    leaf->stale = false;
    setState(*leaf, state);
}

void ScenarioModel::finishClass(const ClassFinished& event) {
    const QString& name = event.id.className;
    if (const auto& death = event.end.death; death && !event.end.retried)
        finishScenario(name, {.test = resultOfDeath(*death, name, {})},
                       death->kind == WorkerFailure::Failed ? State::Failed : State::Crashed);
    current_.remove(name);
    const std::optional<Duration> start = startTimes_.take(name);
    tree_->records[name] = {start ? std::optional(event.end.at - *start) : std::nullopt,
                            event.end.isolationSummary, event.end.logText};
    touch(*tree_->classes.value(name));
}

void ScenarioModel::addError(const RunnerError& event) {
    if (Node* owner = tree_->classes.value(event.id.className)) {
        Node& leaf = extraFor(*owner, tr("%1 (runner error)").arg(owner->name));
        leaf.stale = false;
        leaf.result = std::make_shared<TestResult>(TestResult{.name = leaf.name,
                                                              .className = owner->name,
                                                              .end = now(),
                                                              .message = event.failure.message,
                                                              .stack = event.failure.stack});
        setState(leaf, State::Failed);
    }
}

/// A leaf without a result, so that no result ever replaces another of the same run.
Node& ScenarioModel::leafFor(const QString& className, int scenario, const QString& name) {
    Node* planned = scenario < 0 ? nullptr : tree_->scenarios[scenario];
    if (planned == nullptr || planned->result)
        return extraFor(*tree_->classes.value(className), name);
    return planned->name == name && planned->children.empty() ? *planned : addLeaf(*planned, name);
}

Node& ScenarioModel::extraFor(Node& owner, const QString& name) {
    for (auto last = owner.children.rbegin(); !keptExtras_.isEmpty() && (*last)->kind == Node::Kind::Extra;
         ++last) {
        if ((*last)->name == name && keptExtras_.remove(last->get())) {
            (*last)->result.reset();
            return **last;
        }
    }
    return addLeaf(owner, name);
}

Node& ScenarioModel::addLeaf(Node& parent, const QString& name) {
    const int row = int(parent.children.size());
    beginInsertRows(indexOf(parent), row, row);
    Node& leaf = tree_->addLeaf(parent, name);
    endInsertRows();
    return leaf;
}

void ScenarioModel::removeLeaves(Node& parent, int first) {
    if (first >= int(parent.children.size()))
        return;
    for (size_t row = first; row < parent.children.size(); ++row)
        keptExtras_.remove(parent.children[row].get());
    beginRemoveRows(indexOf(parent), first, int(parent.children.size()) - 1);
    tree_->removeLeaves(parent, first);
    endRemoveRows();
}

void ScenarioModel::setState(Node& leaf, State state) {
    leaf.state = state;
    // A failure that is being rerun stays in a view of failures until it has a new result.
    const bool pending = leaf.shown && (state == State::Queued || isUnderWay(state));
    leaf.shown =
        leaf.matches && (pending || filter_.groups.isEmpty() || filter_.groups.contains(groupOf(state)));
    ScenarioTree::recount(leaf);
    touch(leaf);
}

void ScenarioModel::touch(const Node& node) {
    for (const Node* child = &node; child->parent != nullptr; child = child->parent) {
        const auto rows = changedRows_.find(child->parent);
        if (rows == changedRows_.end())
            changedRows_.insert(child->parent, {child->row, child->row});
        else if (child->row < rows->first || child->row > rows->second)
            *rows = {std::min(rows->first, child->row), std::max(rows->second, child->row)};
        else
            break; // Those above it are marked already.
    }
}

void ScenarioModel::announce() {
    // Under a filter by state, changed rows come and go; past this many, one new layout is cheaper.
    constexpr int mostRows = 3000;
    const auto changes = std::exchange(changedRows_, {});
    int rows = 0;
    for (const auto& [first, last] : changes)
        rows += last - first + 1;
    if (rows > mostRows && !filter_.groups.isEmpty()) {
        emit layoutAboutToBeChanged();
        emit layoutChanged();
    } else {
        for (auto change = changes.begin(); change != changes.end(); ++change) {
            const auto& children = change.key()->children;
            const int last = std::min(change->second, int(children.size()) - 1);
            if (change->first <= last)
                emit dataChanged(indexOf(*children[change->first]),
                                 indexOf(*children[last], ColumnCount - 1));
        }
    }
    emit updated();
}

} // namespace atlas::gui
