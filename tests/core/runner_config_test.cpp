#include "core/suite/runner_config.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>

using namespace atlas;
using namespace atlas::test;

class RunnerConfigTest : public QObject {
    Q_OBJECT
private slots:
    void parallelismIsPassedOnAsXunitReadsIt() {
        const std::vector<std::pair<const char*, const char*>> files{
            {"{}", ""},
            {R"({"parallelizeTestCollections": false, "maxParallelThreads": 4})",
             "DisableParallelization true MaxParallelThreads 4"},
            {R"({"parallelizeTestCollections": true, "maxParallelThreads": "unlimited"})",
             "DisableParallelization false MaxParallelThreads -1"},
            {R"({"maxParallelThreads": "default", "parallelAlgorithm": "AGGRESSIVE"})",
             "MaxParallelThreads 0 ParallelAlgorithm Aggressive"},
            {R"({"parallelizeTestCollections": "false", "maxParallelThreads": -2})", ""},
        };
        const QTemporaryDir output;
        for (const auto& [json, expected] : files) {
            put(output.filePath("xunit.runner.json"), json);
            const auto config = readRunnerConfig(output.filePath("Tests.dll"));
            VERIFY_OK(config);
            QCOMPARE(config->parallelOptions.join(' ').remove("xunit.execution."), expected);
        }
    }
};

ATLAS_TEST(RunnerConfigTest)
#include "runner_config_test.moc"
