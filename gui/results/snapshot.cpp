#include "gui/results/snapshot.h"

#include <QSet>

namespace atlas::gui {

Snapshot withLaterResults(Snapshot ours, const Snapshot& theirs) {
    if (ours.stamp != theirs.stamp)
        return ours;
    using Key = std::pair<QString, QString>;
    const auto keyOf = [](const Snapshot::Entry& entry) {
        return Key(entry.result->className, entry.scenario);
    };
    // A class's extra results, which have no scenario, are as old as its last result.
    QHash<Key, std::optional<Timestamp>> latest;
    for (const Snapshot::Entry& entry : ours.entries) {
        for (const Key& key : {keyOf(entry), Key(entry.result->className, {})})
            latest[key] = std::max(latest.value(key), entry.result->end);
    }
    QSet<Key> later;
    for (const Snapshot::Entry& entry : theirs.entries) {
        if (entry.result->end > latest.value(keyOf(entry)))
            later.insert(keyOf(entry));
    }
    std::erase_if(ours.entries, [&](const Snapshot::Entry& entry) { return later.contains(keyOf(entry)); });
    for (const Snapshot::Entry& entry : theirs.entries) {
        if (later.contains(keyOf(entry))) {
            ours.entries.push_back(entry);
            ours.classes[entry.result->className] = theirs.classes.value(entry.result->className);
        }
    }
    return ours;
}

} // namespace atlas::gui
