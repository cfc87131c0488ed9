#pragma once

#include <QStringList>

#include <array>
#include <vector>

namespace atlas {

/// For each line of two texts, whether the other text lacks it. Timestamps and scratch paths are ignored.
/// A line that has only moved is no difference, since a server's threads log in any order. Time is linear.
std::array<std::vector<bool>, 2> differingLines(const QStringList& left, const QStringList& right);

} // namespace atlas
