#include "tests/bench/report_inputs.h"

#include "core/history/store.h"
#include "core/trx/trx_writer.h"

#include <QRandomGenerator>

#include <algorithm>
#include <array>

namespace atlas::bench {
namespace {

using namespace std::chrono_literals;

constexpr Timestamp firstRunDate = std::chrono::sys_days(std::chrono::year(2026) / 1 / 1);

TestResult inventedResult(int index) {
    constexpr std::array subjects{"Chests", "Crops", "Entities", "Chunks", "Weather", "Commands", "Recipes"};
    const int group = index / 25;
    const QString className =
        QString("Mod.%1.Scenarios%2").arg(subjects.at(group % subjects.size())).arg(group);
    const QString method = QString("Keeps_State_%1").arg(index % 25);
    return {.name = className + '.' + method + (index % 5 == 0 ? "(side: \"east\")" : ""),
            .className = className,
            .method = method,
            .assembly = "/home/ci/work/Mod/tests/bin/Release/net10.0/Mod.Scenarios.dll",
            .outcome = Outcome::Passed,
            .duration = Duration(std::chrono::milliseconds(5 + index * 37LL % 900))};
}

Report inventedReport(int tests, quint32 seed) {
    QRandomGenerator random(seed);
    Report report{.start = firstRunDate};
    for (int index = 0; index < tests; ++index) {
        TestResult result = inventedResult(index);
        const int luck = random.bounded(200);
        if (luck == 0)
            continue;
        if (luck < 5 || index % 500 == 7) {
            result.outcome = Outcome::Failed;
            result.message = "Xunit.Sdk.EqualException: Assert.Equal() Failure\nExpected: 3\nActual:   2";
            result.stack = "   at " + result.name + " in /src/Scenarios.cs:line 42";
        } else if (luck < 7) {
            result.outcome = Outcome::Skipped;
            result.message = "Needs a client";
        } else if (luck < 9) {
            result.duration = *result.duration * 3 + 1s;
        }
        if (index % 10 == 0)
            result.output = QString("Placed <chest> & ticked\nATLAS_METRIC ms_per_tick=%1\n").arg(luck / 8.0);
        result.start = firstRunDate + index * 1s;
        result.end = *result.start + *result.duration;
        report.finish = result.end;
        report.results.push_back(std::move(result));
    }
    std::shuffle(report.results.begin(), report.results.end(), random);
    return report;
}

RecordedRun inventedRun(int index, const std::vector<TestResult>& suite) {
    QRandomGenerator random(quint32(index + 1));
    RecordedRun run{.id = QString::number(29'000'000'000 + index),
                    .lane = index % 10 == 9 ? "scout" : defaultLane,
                    .date = firstRunDate + index * 1h,
                    .labels = {{"build", QString("v1.22.%1").arg(index / 40)},
                               {"sha", QString::number(random.generate(), 16)}},
                    .green = true,
                    .installs = {{"vanilla"}, {"fork"}}};
    for (size_t at = 0; at < suite.size(); ++at) {
        RecordedScenario& scenario = run.scenarios.emplace_back(RecordedScenario{suite[at].name});
        for (const int percent : {100, 85}) {
            const bool fails = percent < 100 && at == 3 && random.bounded(8) == 0;
            const int scaled = percent + random.bounded(8) + index / 200;
            RecordedResult result{fails ? Outcome::Failed : Outcome::Passed,
                                  *suite[at].duration * scaled / 100};
            if (at % 25 == 0)
                result.metrics = {{"ms_per_tick", scaled / 8.0}, {"entities", 1000}};
            scenario.results.push_back(result);
            run.green = run.green && !fails;
        }
    }
    return run;
}

} // namespace

Status writeTrxPair(int tests, const QString& baselinePath, const QString& candidatePath) {
    const Status baseline = writeTrx(inventedReport(tests, 1), baselinePath);
    return baseline ? writeTrx(inventedReport(tests, 2), candidatePath) : baseline;
}

Status writeHistoryStore(int runs, int scenarios, const QString& store) {
    std::vector<TestResult> suite(size_t(scenarios), TestResult{});
    std::ranges::generate(suite, [index = 0]() mutable { return inventedResult(index++); });
    std::vector<RecordedRun> recorded(size_t(runs), RecordedRun{});
    std::ranges::generate(recorded, [&, index = 0]() mutable { return inventedRun(index++, suite); });
    return addRuns(store, recorded);
}

} // namespace atlas::bench
