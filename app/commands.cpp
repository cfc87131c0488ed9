#include "app/commands.h"

namespace atlas {

std::vector<Command> allCommands() {
    return {diffCommand(), mergeCommand()};
}

} // namespace atlas
