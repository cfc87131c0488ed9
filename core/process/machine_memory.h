#pragma once

#include <QString>

#include <optional>

namespace atlas {

/// The part of availableMemory() that each system answers in its own way.
std::optional<qint64> availableOnMachine(const QString& root);

} // namespace atlas
