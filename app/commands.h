#pragma once

#include "app/command.h"

namespace atlas {

/// Every command, in the order of the help. Each is defined in its own <name>_command.cpp.
/// The first that matches is taken, so "installs add" comes before "installs".
std::vector<Command> allCommands();

Command stageCommand();
Command testCommand();
Command runCommand();
Command parityCommand();
Command checkCommand();
Command fixtureCommand();
Command diffCommand();
Command mergeCommand();
Command historyAddCommand();
Command historyImportCommand();
Command historySiteCommand();
Command installsAddCommand();
Command installsRemoveCommand();
Command installsCommand();

} // namespace atlas
