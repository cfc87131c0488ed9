#pragma once

#include <QString>

namespace atlas {

QString productVersion();

/// The host and the worker guard, found relative to the running program.
QString libraryFolder();

/// The sample and other data, found relative to the running program.
QString dataFolder();

/// This user's folder for what only saves time. It may not exist yet.
QString userCacheFolder();

/// This user's folder for settings. It may not exist yet.
QString userConfigFolder();

/// This user's folder for what is worth keeping. It may not exist yet.
QString userDataFolder();

} // namespace atlas
