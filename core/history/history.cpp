#include "core/history/history.h"

#include <algorithm>

namespace atlas {

Counts RecordedRun::counts(size_t install) const {
    Counts counts;
    for (const RecordedScenario& scenario : scenarios) {
        if (const auto& outcome = scenario.results[install].outcome)
            counts.add(*outcome);
    }
    return counts;
}

Duration RecordedRun::duration(size_t install) const {
    Duration sum{};
    for (const RecordedScenario& scenario : scenarios)
        sum += scenario.results[install].duration.value_or(Duration());
    return sum;
}

RecordedRun recordRun(const Parity& parity, const QString& id) {
    RecordedRun run{.id = id, .date = now(), .green = parity.holds()};
    for (const ParityInstall& install : parity.installs)
        run.installs.push_back({install.name, install.problem});
    for (const ParityRow& row : parity.rows) {
        RecordedScenario& scenario = run.scenarios.emplace_back(RecordedScenario{row.name});
        for (const ParityCell& cell : row.cells) {
            const auto rows = cell.rows.total() > 1 ? std::optional(cell.rows) : std::nullopt;
            scenario.results.push_back(
                cell.result ? RecordedResult{cell.result->outcome, cell.result->duration, cell.metrics, rows}
                            : RecordedResult());
        }
    }
    std::ranges::sort(run.scenarios, {}, &RecordedScenario::name);
    return run;
}

} // namespace atlas
