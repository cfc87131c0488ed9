#pragma once

#include "app/command.h"
#include "core/repository/repository.h"

namespace atlas {

/// Those that --install names, or else all of atlas.json, with the variables of --env. At least two.
Expected<std::vector<NamedInstall>> installsToCompare(const Arguments& arguments,
                                                      const std::vector<NamedInstall>& known);

} // namespace atlas
