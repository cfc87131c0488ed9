#include "app/commands.h"

namespace atlas {

std::vector<Command> allCommands() {
    return {runCommand(), checkCommand(), fixtureCommand(), stageCommand(), diffCommand(), mergeCommand()};
}

} // namespace atlas
