#pragma once

#include <QtConcurrentMap>

#include <algorithm>

namespace atlas {

/// Applies `work` to each item and waits, on the pool's threads only if the job is `large`: starting and
/// ending them takes longer than all of a small one.
template <typename Items, typename Work>
void forEachItem(Items& items, bool large, Work work) {
    if (large)
        QtConcurrent::blockingMap(items, work);
    else
        std::for_each(items.begin(), items.end(), work);
}

} // namespace atlas
