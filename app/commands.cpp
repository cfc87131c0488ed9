#include "app/commands.h"

namespace atlas {

std::vector<Command> allCommands() {
    return {testCommand(),           runCommand(),           parityCommand(),      checkCommand(),
            fixtureCommand(),        stageCommand(),         diffCommand(),        mergeCommand(),
            historyAddCommand(),     historyImportCommand(), historySiteCommand(), installsAddCommand(),
            installsRemoveCommand(), installsCommand()};
}

} // namespace atlas
