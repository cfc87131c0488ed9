#pragma once

#include "core/suite/suite.h"
#include "gui/results/snapshot.h"
#include "gui/style/state.h"

#include <QHash>
#include <QMap>

namespace atlas::gui {

/// What the leaves below a node add up to.
struct Tally {
    std::array<int, stateCount> states{};
    int stale = 0; ///< Results from before the last rebuild.
    int shown = 0; ///< Leaves that the filter lets through.
    Duration duration{};

    void add(const Tally& other, int sign);
    int count(StateGroup group) const;
    Counts counts() const;
    int total() const;
    State state() const;
    /// All its results are stale, or it would look good only with the help of stale ones.
    bool isStale() const { return stale > 0 && (stale == counts().total() || state() <= State::Passed); }
};

struct Node {
    enum class Kind {
        Root,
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
    int scenario = -1;
    Tally tally;

    // Of a leaf:
    State state = State::Idle;
    bool stale = false;
    bool matches = true; ///< Passes those parts of the filter that do not depend on its state.
    bool shown = true;
    std::shared_ptr<const TestResult> result;
    QString liveOutput;

    /// Itself or the class above it; null for a namespace.
    const Node* owningClass() const;
    /// Tells it from its siblings, and finds it again in a reloaded tree.
    QString key() const { return QString::number(int(kind)) + name; }

    template <typename Visit>
    void forEachLeaf(const Visit& visit) const {
        if (children.empty() && kind != Kind::Root)
            visit(*this);
        for (const auto& child : children)
            child->forEachLeaf(visit);
    }
};

/// A suite as namespaces, classes, theories and scenarios. Plain data, so that any thread can build one.
class ScenarioTree {
public:
    /// Takes over the earlier results whose scenarios remain, as stale ones unless the stamps are equal.
    explicit ScenarioTree(std::shared_ptr<const Suite> described = std::make_shared<Suite>(),
                          Stamp loadedFrom = {}, const Snapshot& earlier = {});

    Snapshot snapshot() const;

    /// Adds a row to a scenario, or an extra result to a class.
    Node& addLeaf(Node& parent, const QString& name);
    /// Removes the rows of a scenario, or the extra results of a class, from `first` on.
    void removeLeaves(Node& parent, int first);
    /// Call after changing a leaf, to correct the tallies above it.
    static void recount(Node& leaf);

    std::shared_ptr<const Suite> suite;
    Stamp stamp;
    Node root;
    std::vector<Node*> scenarios; ///< By index in the suite.
    QHash<QString, Node*> classes;
    QHash<QString, ClassRecord> records;
    QMap<QString, QStringList> traits; ///< Every value, by name.

private:
    void restore(const Snapshot& earlier);
};

} // namespace atlas::gui
