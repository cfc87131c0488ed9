#pragma once

#include "core/check/setup.h"

namespace atlas {

/// The console report of `check`, ending with the problems.
QString setupText(const Setup& setup);

/// The versioned JSON document.
QByteArray setupJson(const Setup& setup);

/// The same for a repository's suites, of which one without the harness needs no install.
QString setupText(const std::vector<Setup>& suites);
QByteArray setupJson(const std::vector<Setup>& suites);

/// Whether those two show a problem, which makes the exit code 1.
bool hasProblems(const std::vector<Setup>& suites);

} // namespace atlas
