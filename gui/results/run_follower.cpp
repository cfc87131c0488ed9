#include "gui/results/run_follower.h"

#include "core/base/overloaded.h"
#include "core/state/run_reports.h"

namespace atlas::gui {
namespace {

/// The class failed outside its scenarios, with none of them to show it, so any of them may be the cause.
bool failedByItself(const Node& owner, int install) {
    bool failed = false;
    bool shown = false;
    owner.forEachLeaf([&](const Node& leaf) {
        const auto& result = leaf.cells[install].result;
        if (result && leaf.kind == Node::Kind::Extra)
            failed = failed || result->test.outcome == Outcome::Failed;
        else if (result)
            shown = shown || result->ending != KeptResult::Ending::Reported;
    });
    return failed && !shown;
}

KeptResult::Ending endingOf(Origin origin) {
    using enum KeptResult::Ending;
    return origin == Origin::NotRun ? CutOff : origin == Origin::Interrupted ? Crashed : Reported;
}

} // namespace

void RunFollower::follow(const RunState& run, const std::vector<RunEvent>& events) {
    const bool stopped = run.problem(Cause::Stopped).has_value();
    const Overloaded handle{
        [&](const RunStarted& event) {
            places_.clear();
            for (const PlannedClass& plan : event.classes)
                queue(run, plan);
        },
        [&](const ClassQueued& event) { queue(run, event.plan); },
        [&](const ClassStarted& event) { start(places_[event.id], run.attempt(event.id)); },
        [&](const TestStarted& event) { startScenario(places_[event.id], event); },
        [&](const TestOutput& event) { addOutput(places_[event.id], event.text); },
        [&](const TestFinished& event) {
            finishScenario(places_[event.id], event.result, stopped && !run.attempt(event.id).end.death);
        },
        [&](const ClassFinished& event) {
            finish(places_[event.id], run.attempt(event.id), run.target(event.id.target));
        },
        [&](const Chatter& event) {
            if (const auto place = event.id ? places_.constFind(*event.id) : places_.cend();
                place != places_.cend())
                place->run->console.append(event.bytes);
        },
        [&](const RunFinished&) { places_.clear(); },
        [](const auto&) {}};
    for (const RunEvent& event : events)
        std::visit(handle, event);
    model_.announce();
}

void RunFollower::setBooting(const AttemptId& id, bool booting) {
    const auto place = places_.constFind(id);
    if (place == places_.cend() || !place->current)
        return;
    Node& leaf = leafFor(*place, place->current->scenario, place->current->name);
    const State activity = booting ? State::Booting : State::Running;
    if (std::exchange(leaf.cells[place->install].activity, activity) != activity) {
        model_.changed(leaf);
        model_.announce();
    }
}

void RunFollower::queue(const RunState& run, const PlannedClass& plan) {
    const ScenarioTree& tree = model_.tree();
    const auto suite =
        std::ranges::find(tree.suites, run.target(plan.id.target).reportedAssembly(), &TreeSuite::assembly);
    const int install = plan.id.target.install;
    const TreeTarget& target = suite->targets[install];
    const bool whole = plan.scenarios.size() == target.suite->scenariosOf(plan.id.className).size();
    places_.insert(
        plan.id,
        {.owner = tree.classes.value({int(suite - tree.suites.begin()), plan.id.className}),
         .install = install,
         .target = &target,
         .run = std::make_shared<ClassRun>(ClassRun{.inputs = target.owner.inputs, .whole = whole})});
    for (const int scenario : plan.scenarios)
        setActivity(*target.leaves[scenario], install, State::Queued);
}

void RunFollower::start(Place& place, const Attempt& attempt) {
    if (!attempt.slot)
        return;
    place.run->scratch = attempt.scratch;
    place.awaitsServer = place.target->suite->hasHarness;
    place.keepsExtras = !place.run->whole && failedByItself(*place.owner, place.install);
    place.owner->cells[place.install].run = place.run;
    for (const int scenario : attempt.plan.scenarios)
        place.target->leaves[scenario]->cells[place.install].run = place.run;
}

void RunFollower::startScenario(Place& place, const TestStarted& event) {
    if (event.scenario < 0)
        return;
    Node& leaf = leafFor(place, event.scenario, event.name);
    Cell& cell = leaf.cells[place.install];
    cell.activity = std::exchange(place.awaitsServer, false) ? State::Booting : State::Running;
    cell.run = place.run;
    place.current = event;
    model_.changed(leaf);
}

void RunFollower::addOutput(Place& place, const QString& text) {
    constexpr qsizetype mostLiveOutput = 100'000;
    if (!place.current)
        return;
    QString& output =
        leafFor(place, place.current->scenario, place.current->name).cells[place.install].liveOutput;
    output += text;
    if (output.size() > 2 * mostLiveOutput)
        output = output.right(mostLiveOutput);
}

void RunFollower::finishScenario(Place& place, const ScenarioResult& result, bool stopped) {
    const bool wasRunning = place.current && place.current->scenario == result.scenario &&
                            place.current->name == result.test.name;
    if (wasRunning)
        place.current.reset();
    if (stopped && result.origin == Origin::NotRun) {
        place.unreached.insert(result.scenario);
        if (!wasRunning)
            return;
        // It may have been stopped because it hung, so an earlier pass goes. An earlier failure says more.
        const Cell& cell = leafFor(place, result.scenario, result.test.name).cells[place.install];
        if (cell.activity == State::Booting || (cell.result && cell.result->test.outcome == Outcome::Failed))
            return;
    }
    KeptResult kept{.test = result.test, .ending = endingOf(result.origin)};
    if (result.scenario >= 0)
        kept.scenario = place.target->leaves[result.scenario]->name;
    if (wasRunning || result.origin == Origin::Scenario) {
        kept.position = int(place.run->order.size());
        place.run->order += result.test.name;
    }
    keep(place, leafFor(place, result.scenario, result.test.name), std::move(kept));
}

void RunFollower::finish(Place& place, const Attempt& attempt, const Target& target) {
    const QString& className = attempt.id().className;
    const auto addExtra = [&](const TestResult& test, KeptResult::Ending ending) {
        keep(place, leafFor(place, -1, test.name), {.test = test, .ending = ending});
    };
    for (const OutsideFailure& error : attempt.errors) {
        addExtra({.name = ScenarioModel::tr("%1 (runner error)").arg(className),
                  .className = className,
                  .assembly = target.resultsAssembly(),
                  .end = now(),
                  .message = error.message,
                  .stack = error.stack},
                 KeptResult::Ending::Reported);
    }
    if (const auto& death = attempt.end.death; death && attempt.stands())
        addExtra(resultOfDeath(*death, className, target), death->kind == WorkerFailure::Failed
                                                               ? KeptResult::Ending::Reported
                                                               : KeptResult::Ending::Crashed);

    place.current.reset();
    place.run->scratch.clear();
    place.run->wallClock = attempt.slot ? std::optional(attempt.wallClock()) : std::nullopt;
    place.run->isolationSummary = attempt.end.isolationSummary;
    place.run->log = attempt.end.logText;
    model_.touch(*place.owner);
    for (const int scenario : attempt.plan.scenarios) {
        Node& owner = *place.target->leaves[scenario];
        setActivity(owner, place.install, attempt.stands() ? State::Idle : State::Queued);
        if (attempt.stands() && !place.unreached.contains(scenario))
            dropOlderLeaves(place, owner);
        model_.removeEmptyLeaves(owner);
    }
    if (attempt.slot && attempt.stands() && place.unreached.isEmpty() && !place.keepsExtras) {
        dropOlderLeaves(place, *place.owner);
        model_.removeEmptyLeaves(*place.owner);
    }
}

void RunFollower::keep(Place& place, Node& leaf, KeptResult kept) {
    kept.run = place.run;
    kept.failureWithClass = failureWithClassOf(kept, leaf.cells[place.install].result);
    model_.tree().place(leaf, place.install, std::make_shared<KeptResult>(std::move(kept)));
    model_.changed(leaf);
}

void RunFollower::dropOlderLeaves(const Place& place, Node& owner) {
    for (Node* leaf : std::as_const(owner.grown)) {
        if (Cell& cell = leaf->cells[place.install]; cell.result && cell.result->run != place.run) {
            cell.result.reset();
            model_.changed(*leaf);
        }
    }
}

Node& RunFollower::leafFor(const Place& place, int scenario, const QString& name) {
    Node& owner = scenario < 0 ? *place.owner : *place.target->leaves[scenario];
    Node* leaf = ScenarioTree::leafFor(owner, place.install, name, place.run.get());
    return leaf != nullptr ? *leaf : model_.addLeaf(owner, name);
}

void RunFollower::setActivity(Node& scenario, int install, State activity) {
    for (const auto& row : scenario.children)
        setActivity(*row, install, activity);
    Cell& cell = scenario.cells[install];
    cell.run.reset();
    cell.liveOutput.clear();
    if (std::exchange(cell.activity, activity) != activity && scenario.children.empty())
        model_.changed(scenario);
}

} // namespace atlas::gui
