#pragma once

#include "core/base/expected.h"

#include <vector>

namespace atlas {

/// What staging does with the engine's API pair, or with Newtonsoft.Json.dll.
struct StagingStep {
    enum class Action { Replace, AlreadyMatches, NoLocalCopy };
    QString label;
    Action action = Action::NoLocalCopy;
};

/// What stage() would do, or why it could not. Changes nothing.
Expected<std::vector<StagingStep>> planStaging(const QString& outputFolder, const QString& install);

/// Makes a test output match an install. Blocks.
Expected<std::vector<StagingStep>> stage(const QString& outputFolder, const QString& install);

/// "[Atlas] <label>: staged from the VINTAGE_STORY install." and its kin.
QString stagingLine(const StagingStep& step);

} // namespace atlas
