#pragma once

#include "core/staging/private_copy.h"
#include "core/suite/target.h"

namespace atlas {

/// Points each target at a staged copy of its own, which lasts as long as what this returns. Blocks.
Expected<std::vector<std::shared_ptr<PrivateCopy>>> moveToPrivateCopies(std::vector<Target>& targets);

} // namespace atlas
