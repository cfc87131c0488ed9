#include "core/suite/runner_config.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>

using namespace atlas;
using namespace atlas::test;

class RunnerConfigTest : public QObject {
    Q_OBJECT
private slots:
    void parallelismIsSettledOnlyWhereTheAttributeCannotChangeIt() {
        const std::vector<std::pair<const char*, std::optional<bool>>> files{
            {"{}", std::nullopt},
            {R"({"parallelizeTestCollections": false, "maxParallelThreads": 4})", false},
            {R"({"parallelizeTestCollections": true, "maxParallelThreads": 1})", false},
            {R"({"parallelizeTestCollections": true, "maxParallelThreads": "unlimited"})", true},
            {R"({"parallelizeTestCollections": true})", std::nullopt},
            {R"({"maxParallelThreads": 4})", std::nullopt},
            {R"({"parallelizeTestCollections": "false"})", std::nullopt},
        };
        const QTemporaryDir output;
        for (const auto& [json, expected] : files) {
            put(output.filePath("xunit.runner.json"), json);
            const auto config = readRunnerConfig(output.filePath("Tests.dll"));
            VERIFY_OK(config);
            QVERIFY2(config->parallelizesCollections == expected, json);
        }
    }
};

ATLAS_TEST(RunnerConfigTest)
#include "runner_config_test.moc"
