#include "core/latest/kept_results.h"

#include <QHash>
#include <QSet>

namespace atlas {

std::shared_ptr<const KeptResult> failureWithClassOf(const KeptResult& result,
                                                     const std::shared_ptr<const KeptResult>& before) {
    const std::shared_ptr<const KeptResult>& failure =
        before && before->failureWithClass ? before->failureWithClass : before;
    if (!failure || result.test.outcome != Outcome::Passed || result.run->whole)
        return nullptr;
    const bool failedLater = failure->test.outcome == Outcome::Failed && failure->position > result.position;
    return failedLater && failure->run->inputs == result.run->inputs ? failure : nullptr;
}

KeptResults withLaterResults(KeptResults ours, const KeptResults& theirs, const QString& inputs) {
    using Key = std::pair<QString, QString>;
    const auto keyOf = [](const auto& kept) { return Key(kept->test.className, kept->scenario); };
    // A class's own results, which have no scenario, are as old as its last result.
    QHash<Key, std::optional<Timestamp>> latest;
    for (const auto& kept : ours) {
        for (const Key& key : {keyOf(kept), Key(kept->test.className, {})})
            latest[key] = std::max(latest.value(key), kept->test.end);
    }
    QSet<Key> later;
    for (const auto& kept : theirs) {
        if (kept->run->inputs == inputs && kept->test.end > latest.value(keyOf(kept)))
            later.insert(keyOf(kept));
    }
    std::erase_if(ours, [&](const auto& kept) { return later.contains(keyOf(kept)); });
    for (const auto& kept : theirs) {
        if (later.contains(keyOf(kept)))
            ours.push_back(kept);
    }
    return ours;
}

} // namespace atlas
