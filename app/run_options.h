#pragma once

#include "app/command.h"
#include "core/run/plan.h"

namespace atlas {

/// The options that choose scenarios.
std::vector<Option> selectionOptions();

/// The options for workers and the files they leave, each of which `needs` the given option, if any.
std::vector<Option> workerOptions(const QString& needs);

/// Reads the reports that the options name.
Expected<Selection> selectionFrom(const Arguments& arguments, Console& console);

/// The reports that selectionFrom reads.
QStringList selectionInputs(const Arguments& arguments);

/// A plan with the worker options applied, and no targets yet.
RunPlan parallelPlan(const Arguments& arguments, const Selection& selection, int defaultWorkers);

/// Likewise for a whole repository. Without `--parallel N` it has at least `fewestWorkers`, and no more
/// classes run at once than the memory holds.
RunPlan repositoryPlan(const Arguments& arguments, const Selection& selection, int fewestWorkers);

} // namespace atlas
