#pragma once

#include "core/state/run_state.h"
#include "gui/results/scenario_model.h"

namespace atlas::gui {

/// Puts one run's attempts into the model as they advance. A scenario keeps its result until it has a new
/// one.
class RunFollower {
public:
    explicit RunFollower(ScenarioModel& model) : model_(model) {}

    /// The run has had these events already. Its installs are the tree's, and its suites are among the
    /// tree's.
    void follow(const RunState& run, const std::vector<RunEvent>& events);
    /// Says whether the scenario that an attempt has started is still waiting for its server.
    void setBooting(const AttemptId& id, bool booting);
    /// For a run that was abandoned.
    void forget() { places_.clear(); }

private:
    /// An attempt's place in the tree.
    struct Place {
        Node* owner = nullptr;
        int install = 0;
        const TreeTarget* target = nullptr;
        std::shared_ptr<ClassRun> run;
        std::optional<TestStarted> current;
        bool awaitsServer = false;
        bool keepsExtras =
            false;           ///< The class's own earlier failures are not put to the test by this attempt.
        QSet<int> unreached; ///< Scenarios that a stop kept from running to their end.
    };

    void queue(const RunState& run, const PlannedClass& plan);
    void start(Place& place, const Attempt& attempt);
    void startScenario(Place& place, const TestStarted& event);
    void addOutput(Place& place, const QString& text);
    void finishScenario(Place& place, const ScenarioResult& result, bool stopped);
    void finish(Place& place, const Attempt& attempt, const Target& target);
    void keep(Place& place, Node& leaf, KeptResult kept);
    void dropOlderLeaves(const Place& place, Node& owner);
    Node& leafFor(const Place& place, int scenario, const QString& name);
    void setActivity(Node& scenario, int install, State activity);

    ScenarioModel& model_;
    QHash<AttemptId, Place> places_;
};

} // namespace atlas::gui
