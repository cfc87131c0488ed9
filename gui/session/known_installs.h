#pragma once

#include "core/repository/repository.h"

namespace atlas::gui {

struct Choices;

/// Those of atlas.json, then the user's own, each under a name of its own. One that atlas.json gives by its
/// version has a path once it has been fetched.
std::vector<NamedInstall> knownInstallsOf(const Repository& repository, const Choices& choices);

/// Those that were chosen for `path`, the baseline first; else the user's last, or the first. Without any
/// known install it is one without a path.
std::vector<NamedInstall> chosenInstallsOf(const std::vector<NamedInstall>& known, const Choices& choices,
                                           const QString& path);

QStringList namesOf(const std::vector<NamedInstall>& installs);

/// Whether runs on the one are runs on the other, under the same names.
bool areSameInstalls(const std::vector<NamedInstall>& one, const std::vector<NamedInstall>& other);

} // namespace atlas::gui
