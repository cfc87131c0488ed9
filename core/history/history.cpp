#include "core/history/history.h"

#include <algorithm>

namespace atlas {
namespace {

/// Gives each text an equal share of the run's bound. When the shares would be too short to say anything,
/// the last texts are dropped instead.
void boundTexts(RecordedRun& run) {
    constexpr qsizetype shortestShare = 100;
    std::vector<QString*> texts;
    for (RecordedScenario& scenario : run.scenarios) {
        for (RecordedResult& result : scenario.results) {
            for (QString* text : {&result.message, &result.known}) {
                if (!text->isEmpty())
                    texts.push_back(text);
            }
        }
    }
    const qsizetype share = std::clamp<qsizetype>(
        recordedTextPerRun / std::max<qsizetype>(1, std::ssize(texts)), shortestShare, longestRecordedText);
    qsizetype left = recordedTextPerRun;
    for (QString* text : texts) {
        if (text->size() > share)
            *text = text->left(share - (text->at(share - 2).isHighSurrogate() ? 2 : 1)) + u'…';
        if (text->size() > left)
            text->clear();
        left -= text->size();
    }
}

RecordedResult recordedResult(const ParityCell& cell) {
    if (!cell.result)
        return {.known = cell.expected.value_or(QString())};
    return {.outcome = cell.result->outcome,
            .duration = cell.result->duration,
            .metrics = cell.metrics,
            .rows = cell.rows.total() > 1 ? std::optional(cell.rows) : std::nullopt,
            .message = cell.rows.failed > 0 ? cell.result->message : QString(),
            .known = cell.expected.value_or(QString())};
}

} // namespace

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
        std::ranges::transform(row.cells, std::back_inserter(scenario.results), recordedResult);
    }
    boundTexts(run); // Before sorting, while the failures that gate come first.
    std::ranges::sort(run.scenarios, {}, &RecordedScenario::name);
    return run;
}

} // namespace atlas
