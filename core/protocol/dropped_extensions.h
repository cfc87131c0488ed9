#pragma once

#include <QString>

namespace atlas {

// When xUnit cannot create one of an assembly's extensions, it goes on without it and only sends a
// diagnostic message. These know such messages.

/// A framework, a discoverer or a collection factory is missing, so scenarios may be.
bool dropsScenarios(const QString& diagnostic);

/// An orderer is missing, so scenarios run in another order than their author's.
bool dropsOrderer(const QString& diagnostic);

} // namespace atlas
