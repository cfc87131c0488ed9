#pragma once

#include "core/latest/kept_results.h"
#include "gui/style/state.h"

#include <QMultiHash>

namespace atlas::gui {

/// What the leaves below a node add up to.
struct Tally {
    std::array<int, stateCount> states{};
    int stale = 0; ///< Results whose inputs have changed since.
    int shown = 0; ///< Leaves that the filter lets through.
    Duration duration{};

    bool operator==(const Tally&) const = default;
    void add(const Tally& other, int sign);
    int count(StateGroup group) const;
    Counts counts() const;
    int total() const;
    State state() const;
    /// All its results are stale, or it would look good only with the help of stale ones.
    bool isStale() const { return stale > 0 && (stale == counts().total() || state() <= State::Passed); }
};

/// A node on one install.
struct Cell {
    Tally tally;
    /// Of a leaf: the one in which it is queued or running. Of a class: its latest.
    std::shared_ptr<const ClassRun> run;

    // Of a leaf:
    bool absent = false; ///< The install does not have this scenario.
    bool stale = false;
    State activity = State::Idle; ///< Idle, Queued, Booting or Running. The result stays meanwhile.
    std::shared_ptr<const KeptResult> result;
    QString liveOutput;

    State state() const;
    bool isUnderWay() const { return activity == State::Running || activity == State::Booting; }
};

struct Node {
    enum class Kind {
        Root,
        Suite, ///< Only in a tree of several.
        Namespace,
        Class,
        Theory,
        Scenario,
        Row,   ///< Appeared while its scenario ran.
        Extra, ///< A result that belongs to a class alone, such as its worker's crash.
    };

    Kind kind = Kind::Root;
    QString name; ///< In full.
    QString label;
    Node* parent = nullptr;
    int row = 0;
    std::vector<std::unique_ptr<Node>> children;
    QMultiHash<QString, Node*> grown; ///< Its rows or extra results, by name.
    int suite = 0;
    int scenario = -1;       ///< An index into ScenarioTree::all.
    std::vector<Cell> cells; ///< By install.
    Tally tally;             ///< Over all installs, each leaf counting once.

    // Of a leaf:
    bool matches = true; ///< Passes those parts of the filter that do not depend on its state.
    bool shown = true;

    /// Of a leaf: the worst of its installs', and never a pass while one of them has yet to run it.
    State state() const;
    /// The first of the installs on which it most needs attention.
    int worstInstall() const;
    /// Itself or the class above it; null for a namespace.
    const Node* owningClass() const;
    /// Tells it from its siblings, and finds it again in a reloaded tree.
    QString key() const { return QString::number(suite) + ' ' + QString::number(int(kind)) + name; }
    /// Call after changing a leaf, to correct the tallies above it.
    void recount();

    template <typename Visit>
    void forEachLeaf(const Visit& visit) const {
        if (children.empty() && kind > Kind::Class)
            visit(*this);
        for (const auto& child : children)
            child->forEachLeaf(visit);
    }
};

} // namespace atlas::gui
