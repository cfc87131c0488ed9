#pragma once

class QProcess;

namespace atlas {

// A build is no ProcessTree, which ends every descendant. The compiler server and MSBuild's nodes must
// outlive a build that ends by itself, or each build would take seconds to start them again.

/// Call it before the process starts.
void prepareBuildProcess(QProcess& process);

/// Ends a running build with the processes that it started.
void killBuildProcess(const QProcess& process);

} // namespace atlas
