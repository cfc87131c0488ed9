#include "app/commands.h"

namespace atlas {

std::vector<Command> allCommands() {
    return {};
}

} // namespace atlas
