#pragma once

#include "core/latest/results_file.h"
#include "core/suite/suite.h"
#include "gui/results/node.h"

#include <QMap>

namespace atlas::gui {

/// A suite on an install, as the tree needs it.
struct TreeTarget {
    std::shared_ptr<const Suite> suite;
    ResultsOwner owner;
    bool sourceIsNewer = false; ///< Than the build, so that none of its results is current.
    KeptResults earlier;        ///< The tree takes over those whose scenarios remain.
    std::vector<Node*> leaves;  ///< By index in the suite. The tree fills it.
};

struct TreeSuite {
    QString label;
    std::vector<TreeTarget> targets; ///< By install.

    const QString& assembly() const { return targets.front().owner.assembly; }
};

/// Suites as namespaces, classes, theories and scenarios, with a result for each install. Plain data, so that
/// any thread can build one.
class ScenarioTree {
public:
    explicit ScenarioTree(std::vector<TreeSuite> described = {}, QStringList installNames = {{}});

    /// By suite and install.
    std::vector<std::vector<KeptResults>> results() const;
    /// Where a result of `run` goes: `owner`, which is a scenario or a class, or a row or extra result of it.
    /// No result ever replaces another of the same run. Null if addLeaf() has to make room.
    static Node* leafFor(Node& owner, int install, const QString& name, const ClassRun* run);
    /// Whether a scenario has something of its own, which addLeaf() moves to a row before it adds the first.
    static bool needsRowOfItsOwn(const Node& owner);
    /// Adds a row to a scenario, or an extra result to a class.
    static Node& addLeaf(Node& owner, const QString& name);
    /// Removes rows or extra results.
    static void removeLeaves(Node& owner, int first, int last);
    /// Gives a leaf its result; recount it afterwards.
    void place(Node& leaf, int install, std::shared_ptr<const KeptResult> result) const;

    std::vector<TreeSuite> suites;
    QStringList installs;
    Suite all; ///< The scenarios of every suite that any install has.
    Node root;
    std::vector<Node*> scenarios;                  ///< By index in `all`.
    QHash<std::pair<int, QString>, Node*> classes; ///< By suite and name.
    QMap<QString, QStringList> traits;             ///< Every value, by name.

private:
    void addSuite(int suite);
    void restore(int suite, int install);
};

} // namespace atlas::gui
