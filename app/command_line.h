#pragma once

#include <QStringList>

namespace atlas {

/// The whole of `atlas WORDS`, returning its exit code. Needs a QCoreApplication.
int runCommandLine(const QStringList& words);

} // namespace atlas
