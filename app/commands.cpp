#include "app/commands.h"

namespace atlas {

std::vector<Command> allCommands() {
    return {stageCommand(), diffCommand(), mergeCommand()};
}

} // namespace atlas
