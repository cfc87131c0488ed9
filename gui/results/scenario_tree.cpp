#include "gui/results/scenario_tree.h"

#include "core/base/text.h"
#include "gui/style/wording.h"

#include <map>

namespace atlas::gui {
namespace {

Node& appendNode(Node& parent, Node::Kind kind, const QString& name, const QString& label) {
    Node& node = *parent.children.emplace_back(std::make_unique<Node>());
    node.kind = kind;
    node.name = name;
    node.label = visibleLine(label.left(500));
    node.parent = &parent;
    node.row = int(parent.children.size()) - 1;
    node.suite = parent.suite;
    node.cells.resize(parent.cells.size());
    return node;
}

QString withoutPrefix(const QString& name, const QString& prefix) {
    if (name.size() <= prefix.size() + 1 || !name.startsWith(prefix))
        return name;
    const QChar next = name[prefix.size()];
    return next == '('                  ? name.mid(prefix.size())
           : next == '.' || next == ' ' ? name.mid(prefix.size() + 1)
                                        : name;
}

/// Takes what a node counts for out of its own tallies and those above it.
void discount(Node& from) {
    for (size_t install = 0; install < from.cells.size(); ++install) {
        const Tally part = from.cells[install].tally;
        for (Node* node = &from; node != nullptr; node = node->parent)
            node->cells[install].tally.add(part, -1);
    }
    const Tally whole = from.tally;
    for (Node* node = &from; node != nullptr; node = node->parent)
        node->tally.add(whole, -1);
}

QString namespaceOf(const QString& className) {
    return className.left(std::max<qsizetype>(0, className.lastIndexOf('.')));
}

/// A scenario of any install, with its index on each; -1 where it is absent.
struct JoinedScenario {
    const Scenario* scenario = nullptr;
    std::vector<int> indices;
};

std::vector<JoinedScenario> joinInstalls(const std::vector<TreeTarget>& targets) {
    std::map<std::tuple<QString, QString, int>, JoinedScenario> joined;
    for (size_t install = 0; install < targets.size(); ++install) {
        QHash<std::pair<QString, QString>, int> namesakes;
        int index = 0;
        for (const Scenario& scenario : targets[install].suite->scenarios) {
            JoinedScenario& entry =
                joined[{scenario.className, scenario.name, namesakes[{scenario.className, scenario.name}]++}];
            if (entry.scenario == nullptr)
                entry = {&scenario, std::vector(targets.size(), -1)};
            entry.indices[install] = index++;
        }
    }
    std::vector<JoinedScenario> sorted;
    sorted.reserve(joined.size());
    for (auto& [key, entry] : joined)
        sorted.push_back(std::move(entry));
    return sorted;
}

} // namespace

ScenarioTree::ScenarioTree(std::vector<TreeSuite> described, QStringList installNames)
    : suites(std::move(described)), installs(std::move(installNames)) {
    root.cells.resize(installs.size());
    for (int suite = 0; suite < int(suites.size()); ++suite) {
        addSuite(suite);
        for (int install = 0; install < installs.size(); ++install)
            restore(suite, install);
    }
    for (QStringList& values : traits) {
        values.removeDuplicates();
        values.sort();
    }
}

void ScenarioTree::addSuite(int suite) {
    std::vector<TreeTarget>& targets = suites[suite].targets;
    const std::vector<JoinedScenario> joined = joinInstalls(targets);
    if (joined.empty())
        return;
    Node& top = suites.size() == 1
                    ? root
                    : appendNode(root, Node::Kind::Suite, suites[suite].assembly(), suites[suite].label);
    top.suite = suite;
    for (TreeTarget& target : targets)
        target.leaves.resize(target.suite->scenarios.size());

    QMap<QString, Node*> namespaces;
    QHash<std::pair<QString, QString>, int> rowCounts;
    for (const auto& [scenario, indices] : joined) {
        namespaces.insert(namespaceOf(scenario->className), nullptr);
        ++rowCounts[{scenario->className, scenario->method}];
        for (const Trait& trait : scenario->traits)
            traits[trait.name] += trait.value;
    }
    for (auto space = namespaces.begin(); space != namespaces.end(); ++space) {
        // A suite whose classes all have its own name for a namespace needs no second row to say so.
        const bool repeatsSuite = &top != &root && namespaces.size() == 1 && space.key() == top.label;
        *space = repeatsSuite
                     ? &top
                     : &appendNode(top, Node::Kind::Namespace, space.key(),
                                   space.key().isEmpty() ? Wording::tr("(no namespace)") : space.key());
    }

    QHash<QString, Node*> theories;
    for (const auto& [scenario, indices] : joined) {
        Node*& owner = classes[{suite, scenario->className}];
        if (owner == nullptr) {
            owner = &appendNode(*namespaces[namespaceOf(scenario->className)], Node::Kind::Class,
                                scenario->className, shortClassName(scenario->className));
        }
        Node* parent = owner;
        if (rowCounts[{scenario->className, scenario->method}] > 1) {
            const QString method = scenario->className + '.' + scenario->method;
            Node*& theory = theories[method];
            if (theory == nullptr)
                theory = &appendNode(*owner, Node::Kind::Theory, method, scenario->method);
            parent = theory;
        }
        Node& leaf = appendNode(*parent, Node::Kind::Scenario, scenario->name,
                                withoutPrefix(scenario->name, parent->name));
        leaf.scenario = int(scenarios.size());
        scenarios.push_back(&leaf);
        all.scenarios.push_back(*scenario);
        for (size_t install = 0; install < targets.size(); ++install) {
            leaf.cells[install].absent = indices[install] < 0;
            if (indices[install] >= 0)
                targets[install].leaves[indices[install]] = &leaf;
        }
        leaf.recount();
    }
}

void ScenarioTree::restore(int suite, int install) {
    TreeTarget& target = suites[suite].targets[install];
    const KeptResults earlier = std::exchange(target.earlier, {});
    QHash<std::pair<QString, QString>, QList<Node*>> named;
    for (size_t index = 0; index < target.leaves.size() && !earlier.empty(); ++index)
        named[{target.suite->scenarios[index].className, target.leaves[index]->name}] += target.leaves[index];

    QHash<const Node*, std::optional<Timestamp>> lastEnds;
    for (const auto& kept : earlier) {
        Node* ownClass = classes.value({suite, kept->test.className});
        QList<Node*>& namesakes = named[{kept->test.className, kept->scenario}];
        Node* owner = kept->scenario.isEmpty() ? ownClass : namesakes.value(0);
        if (owner == nullptr)
            continue;
        if (namesakes.size() > 1 && kept->test.name == kept->scenario)
            namesakes.removeFirst();
        Node* leaf = leafFor(*owner, install, kept->test.name, kept->run.get());
        leaf = leaf != nullptr ? leaf : &addLeaf(*owner, kept->test.name);
        place(*leaf, install, kept);
        leaf->recount();
        if (kept->test.end >= lastEnds.value(ownClass)) {
            lastEnds[ownClass] = kept->test.end;
            ownClass->cells[install].run = kept->run;
        }
    }
}

std::vector<std::vector<KeptResults>> ScenarioTree::results() const {
    std::vector kept(suites.size(), std::vector<KeptResults>(installs.size()));
    root.forEachLeaf([&kept](const Node& leaf) {
        for (size_t install = 0; install < leaf.cells.size(); ++install) {
            if (leaf.cells[install].result)
                kept[leaf.suite][install].push_back(leaf.cells[install].result);
        }
    });
    return kept;
}

Node* ScenarioTree::leafFor(Node& owner, int install, const QString& name, const ClassRun* run) {
    const auto isFree = [&](const Node& leaf) {
        const auto& result = leaf.cells[install].result;
        return !result || result->run.get() != run;
    };
    if (owner.children.empty())
        return owner.name == name && isFree(owner) ? &owner : nullptr;
    Node* first = nullptr;
    for (auto [leaf, end] = std::as_const(owner.grown).equal_range(name); leaf != end; ++leaf) {
        if (isFree(**leaf) && (first == nullptr || (*leaf)->row < first->row))
            first = *leaf;
    }
    return first;
}

bool ScenarioTree::needsRowOfItsOwn(const Node& owner) {
    return owner.children.empty() && std::ranges::any_of(owner.cells, [](const Cell& cell) {
               return cell.result || cell.isUnderWay();
           });
}

Node& ScenarioTree::addLeaf(Node& owner, const QString& name) {
    const bool isRow = owner.kind == Node::Kind::Scenario;
    const auto add = [&](const QString& leafName) -> Node& {
        Node& leaf = appendNode(owner, isRow ? Node::Kind::Row : Node::Kind::Extra, leafName,
                                withoutPrefix(leafName, owner.name));
        owner.grown.insert(leafName, &leaf);
        leaf.scenario = owner.scenario;
        leaf.matches = owner.matches;
        leaf.shown = owner.shown;
        for (size_t install = 0; isRow && install < owner.cells.size(); ++install) {
            // A scenario with rows keeps only whether it is absent or queued.
            Cell& cell = owner.cells[install];
            leaf.cells[install] = cell;
            leaf.cells[install].tally = {};
            cell = {.tally = cell.tally,
                    .absent = cell.absent,
                    .activity = cell.activity == State::Idle ? State::Idle : State::Queued};
        }
        leaf.recount();
        return leaf;
    };
    if (owner.children.empty())
        discount(owner);
    if (needsRowOfItsOwn(owner))
        add(owner.name);
    return add(name);
}

void ScenarioTree::removeLeaves(Node& owner, int first, int last) {
    for (int row = first; row <= last; ++row) {
        discount(*owner.children[row]);
        owner.grown.remove(owner.children[row]->name, owner.children[row].get());
    }
    owner.children.erase(owner.children.begin() + first, owner.children.begin() + last + 1);
    for (int row = first; row < int(owner.children.size()); ++row)
        owner.children[row]->row = row;
    if (owner.children.empty())
        owner.recount();
}

void ScenarioTree::place(Node& leaf, int install, std::shared_ptr<const KeptResult> result) const {
    const TreeTarget& target = suites[leaf.suite].targets[install];
    Cell& cell = leaf.cells[install];
    cell = {.tally = cell.tally, .stale = target.sourceIsNewer || result->run->inputs != target.owner.inputs};
    cell.result = std::move(result);
}

} // namespace atlas::gui
