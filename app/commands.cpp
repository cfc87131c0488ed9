#include "app/commands.h"

namespace atlas {

std::vector<Command> allCommands() {
    return {stageCommand(),      diffCommand(),          mergeCommand(),
            historyAddCommand(), historyImportCommand(), historySiteCommand()};
}

} // namespace atlas
