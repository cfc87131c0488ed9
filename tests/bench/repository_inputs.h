#pragma once

#include <QString>

namespace atlas::bench {

/// Writes a plain xUnit project of `classes` classes with ten small tests each, and returns its path.
QString writeUnitTestProject(const QString& folder, int classes);

} // namespace atlas::bench
