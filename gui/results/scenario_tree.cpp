#include "gui/results/scenario_tree.h"

#include "core/base/text.h"
#include "gui/style/wording.h"

#include <numeric>

namespace atlas::gui {
namespace {

Node& appendNode(Node& parent, Node::Kind kind, const QString& name, const QString& label) {
    Node& node = *parent.children.emplace_back(std::make_unique<Node>());
    node.kind = kind;
    node.name = name;
    node.label = visibleLine(label.left(500));
    node.parent = &parent;
    node.row = int(parent.children.size()) - 1;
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

void spread(Node& from, const Tally& change, int sign) {
    for (Node* node = &from; node != nullptr; node = node->parent)
        node->tally.add(change, sign);
}

QString namespaceOf(const QString& className) {
    return className.left(std::max<qsizetype>(0, className.lastIndexOf('.')));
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

ScenarioTree::ScenarioTree(std::shared_ptr<const Suite> described, Stamp loadedFrom, const Snapshot& earlier)
    : suite(std::move(described)), stamp(std::move(loadedFrom)) {
    QMap<QString, Node*> namespaces;
    QHash<std::pair<QString, QString>, int> rowCounts;
    for (const Scenario& scenario : suite->scenarios) {
        namespaces.insert(namespaceOf(scenario.className), nullptr);
        ++rowCounts[{scenario.className, scenario.method}];
        for (const Trait& trait : scenario.traits)
            traits[trait.name] += trait.value;
    }
    for (QStringList& values : traits) {
        values.removeDuplicates();
        values.sort();
    }
    for (auto space = namespaces.begin(); space != namespaces.end(); ++space) {
        *space = &appendNode(root, Node::Kind::Namespace, space.key(),
                             space.key().isEmpty() ? Wording::tr("(no namespace)") : space.key());
    }

    QHash<QString, Node*> theories;
    for (const Scenario& scenario : suite->scenarios) {
        Node*& owner = classes[scenario.className];
        if (owner == nullptr) {
            owner = &appendNode(*namespaces[namespaceOf(scenario.className)], Node::Kind::Class,
                                scenario.className, shortClassName(scenario.className));
        }
        Node* parent = owner;
        if (rowCounts[{scenario.className, scenario.method}] > 1) {
            const QString method = scenario.className + '.' + scenario.method;
            Node*& theory = theories[method];
            if (theory == nullptr)
                theory = &appendNode(*owner, Node::Kind::Theory, method, scenario.method);
            parent = theory;
        }
        Node& leaf = appendNode(*parent, Node::Kind::Scenario, scenario.name,
                                withoutPrefix(scenario.name, parent->name));
        leaf.scenario = int(scenarios.size());
        scenarios.push_back(&leaf);
        recount(leaf);
    }
    restore(earlier);
}

void ScenarioTree::restore(const Snapshot& earlier) {
    QHash<std::pair<QString, QString>, QList<Node*>> named;
    for (size_t index = 0; index < scenarios.size() && !earlier.entries.empty(); ++index)
        named[{suite->scenarios[index].className, scenarios[index]->name}] += scenarios[index];
    for (const Snapshot::Entry& entry : earlier.entries) {
        const TestResult& result = *entry.result;
        Node* leaf = nullptr;
        if (entry.scenario.isEmpty()) {
            if (Node* owner = classes.value(result.className))
                leaf = &addLeaf(*owner, result.name);
        } else if (QList<Node*>& found = named[{result.className, entry.scenario}]; !found.isEmpty()) {
            const bool isRow = result.name != entry.scenario || !found.first()->children.empty();
            leaf = isRow ? &addLeaf(*found.first(), result.name) : found.takeFirst();
        }
        if (leaf == nullptr)
            continue;
        leaf->result = entry.result;
        leaf->state = entry.state;
        leaf->stale = entry.stale || earlier.stamp != stamp;
        recount(*leaf);
    }
    for (const auto& [name, record] : earlier.classes.asKeyValueRange()) {
        if (classes.contains(name))
            records.insert(name, record);
    }
}

Snapshot ScenarioTree::snapshot() const {
    Snapshot taken{.stamp = stamp, .classes = records};
    root.forEachLeaf([&](const Node& leaf) {
        if (leaf.result) {
            const QString scenario = leaf.scenario < 0 ? QString() : scenarios[leaf.scenario]->name;
            taken.entries.push_back({leaf.result, scenario, leaf.state, leaf.stale});
        }
    });
    return taken;
}

Node& ScenarioTree::addLeaf(Node& parent, const QString& name) {
    const bool isRow = parent.kind == Node::Kind::Scenario;
    if (parent.children.empty())
        spread(parent, Tally(parent.tally), -1); // From now on it counts through its rows.
    Node& leaf = appendNode(parent, isRow ? Node::Kind::Row : Node::Kind::Extra, name,
                            withoutPrefix(name, parent.name));
    leaf.scenario = parent.scenario;
    leaf.matches = parent.matches;
    leaf.shown = parent.shown;
    recount(leaf);
    return leaf;
}

void ScenarioTree::removeLeaves(Node& parent, int first) {
    while (int(parent.children.size()) > first) {
        spread(parent, parent.children.back()->tally, -1);
        parent.children.pop_back();
    }
    if (parent.children.empty())
        recount(parent);
}

void ScenarioTree::recount(Node& leaf) {
    Tally change{.stale = leaf.result && leaf.stale ? 1 : 0, .shown = leaf.shown ? 1 : 0};
    change.states[int(leaf.state)] = 1;
    if (leaf.result)
        change.duration = leaf.result->duration.value_or(Duration());
    change.add(leaf.tally, -1);
    spread(leaf, change, 1);
}

} // namespace atlas::gui
