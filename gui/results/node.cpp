#include "gui/results/node.h"

#include <algorithm>
#include <numeric>

namespace atlas::gui {
namespace {

bool countsOn(const Node& leaf, const Cell& cell) {
    return leaf.kind == Node::Kind::Extra ? bool(cell.result) : !cell.absent;
}

Tally tallyOf(const Cell& cell) {
    Tally tally;
    tally.states[int(cell.state())] = 1;
    if (cell.result && cell.activity == State::Idle) {
        tally.stale = cell.stale ? 1 : 0;
        tally.duration = cell.result->test.duration.value_or(Duration());
    }
    return tally;
}

} // namespace

void Tally::add(const Tally& other, int sign) {
    for (int state = 0; state < stateCount; ++state)
        states[state] += sign * other.states[state];
    stale += sign * other.stale;
    shown += sign * other.shown;
    duration += sign * other.duration;
}

int Tally::count(StateGroup group) const {
    int sum = 0;
    for (int state = 0; state < stateCount; ++state)
        sum += groupOf(State(state)) == group ? states[state] : 0;
    return sum;
}

Counts Tally::counts() const {
    return {count(StateGroup::Passed), count(StateGroup::Failed), count(StateGroup::Skipped)};
}

int Tally::total() const {
    return std::accumulate(states.begin(), states.end(), 0);
}

State Tally::state() const {
    int state = stateCount - 1;
    while (state > 0 && states[state] == 0)
        --state;
    return State(state);
}

const Node* Node::owningClass() const {
    const Node* node = this;
    while (node != nullptr && node->kind != Kind::Class)
        node = node->parent;
    return node;
}

State Cell::state() const {
    if (activity != State::Idle || !result)
        return activity;
    if (result->ending != KeptResult::Ending::Reported)
        return result->ending == KeptResult::Ending::Crashed ? State::Crashed : State::CutOff;
    return result->failureWithClass ? State::PassesAlone : stateOf(result->test.outcome);
}

State Node::state() const {
    State worst = State::Idle;
    bool lacksOne = false;
    for (const Cell& cell : cells) {
        if (countsOn(*this, cell)) {
            worst = std::max(worst, cell.state());
            lacksOne = lacksOne || cell.state() == State::Idle;
        }
    }
    return lacksOne && worst <= State::Passed ? State::Idle : worst;
}

int Node::worstInstall() const {
    const auto stateOfCell = [](const Cell& cell) { return cell.tally.state(); };
    return int(std::ranges::max_element(cells, {}, stateOfCell) - cells.begin());
}

void Node::recount() {
    Tally whole{.shown = shown ? 1 : 0};
    whole.states[int(state())] = 1;
    for (size_t install = 0; install < cells.size(); ++install) {
        Tally change = countsOn(*this, cells[install]) ? tallyOf(cells[install]) : Tally();
        whole.stale = std::max(whole.stale, change.stale);
        whole.duration = std::max(whole.duration, change.duration);
        if (change == cells[install].tally)
            continue;
        change.add(cells[install].tally, -1);
        for (Node* node = this; node != nullptr; node = node->parent)
            node->cells[install].tally.add(change, 1);
    }
    if (whole == tally)
        return;
    whole.add(tally, -1);
    for (Node* node = this; node != nullptr; node = node->parent)
        node->tally.add(whole, 1);
}

} // namespace atlas::gui
