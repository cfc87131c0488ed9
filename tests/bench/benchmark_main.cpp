// benchmark [--against OTHER_ATLAS] [test] [diff] [run] [parity] [window] [scale]
// Prints each speed target's ratio; docs/performance.md has the method. Without names, all parts run.

#include "tests/bench/report_inputs.h"
#include "tests/bench/repository_inputs.h"
#include "tests/bench/stopwatch.h"
#include "tests/support/sample_copy.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

#include <cstdio>

using namespace atlas::bench;
using namespace atlas::test;

namespace {

class Benchmark {
public:
    explicit Benchmark(QString other) : other_(std::move(other)) {
        for (const char* variable : {"XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"})
            qputenv(variable, path(variable).toLocal8Bit());
        put(path("install/VintagestoryLib.dll"), "");
        qputenv("VINTAGE_STORY", path("install").toLocal8Bit());
    }

    void test() {
        const SampleCopy sample;
        const QStringList onSample{"env", "VINTAGE_STORY=" + sample.install("vanilla"),
                                   "SAMPLE_BOOT_MS=1000"};
        againstDotnetTest("test, 3 projects, 1 s boots, 4 workers", onSample, sample.path("Sample.slnx"),
                          {"--parallel", "4"});
        againstDotnetTest("test, 2,000 unit tests in 200 classes", {"env", "VINTAGE_STORY="},
                          writeUnitTestProject(path("units"), 200), {});
    }

    void diff() {
        const QStringList small = reportPair(20);
        againstEmptyProgram("diff, 20 tests a side", 0.25, QStringList("diff") + small);
        againstEmptyProgram("diff --json, 20 tests a side", 0.25, QStringList{"diff", "--json"} + small);

        const QStringList large = reportPair(100'000);
        const auto times = measure(withBothPrograms({{QStringList{"xmllint", "--stream", "--noout"} + large}},
                                                    QStringList("diff") + large, 1),
                                   5);
        printTimes("diff, 100,000 tests a side", "xmllint", 0.45, times);
        const double input = double(QFileInfo(large[0]).size() + QFileInfo(large[1]).size());
        printRow("  its peak memory", times[1].peakBytes / input, "input", 2.5,
                 QString("%1 MB").arg(qRound(times[1].peakBytes / 1e6)),
                 other_.isEmpty() ? "" : QString("other %1").arg(times[2].peakBytes / input, 0, 'f', 2));
    }

    void run() {
        const QStringList dotnetTest{"dotnet", "test", assembly("Ten"), "--results-directory",
                                     path("results")};
        againstEmptyProgram("run --list, 20 scenarios", 3.6, {"run", assembly("Ten"), "--list"}, 0,
                            dotnetTest + QStringList("--list-tests"));
        againstEmptyProgram("run, 10 empty classes", 6, {"run", assembly("Ten")}, 0, dotnetTest);
        againstEmptyProgram("run --parallel 2, 10 empty classes", 42,
                            {"run", assembly("Ten"), "--parallel", "2"});

        // The host's rehearsal is xUnit finding, or finding and running, one test with no runner at all.
        const QString rehearse = R"(DOTNET_MultiCoreJitNoProfileGather=1 dotnet "$0" rehearse "$1" )";
        const auto bareXunit = [](const QString& script) {
            return Work{{{"sh", "-c", script, buildPath("lib/atlas-explorer/host/AtlasExplorer.Host.dll"),
                          QFileInfo(assembly("Ten")).path()}}};
        };
        const auto floors = measure({{{{"dotnet", assembly("Empty")}}},
                                     bareXunit(rehearse + "discover"),
                                     bareXunit("for lane in 1 2; do for class in 1 2 3 4 5; do " + rehearse +
                                               "run; done & done; wait")},
                                    11);
        printTimes("  floor: bare xUnit finds one test", "R", 0, {floors[0], floors[1]});
        printTimes("  floor: it runs one, 10 times on 2 cores", "R", 0, {floors[0], floors[2]});
    }

    void parity() {
        constexpr double classSeconds =
            2 * (51.5 + 9.8 + 9.1 + 7.6 + 7.6 + 4.9 + 4.8 + 2.4 + 1.6 + 0 + 10 * 7) / 10;
        const Work ours{{parityOn("Replay") + QStringList{"--parallel", "4"}}};
        const auto forget = [this] { QDir(path("XDG_CACHE_HOME")).removeRecursively(); };
        const Measured ideal{classSeconds / 4};
        printTimes("parity, 2 x 10 classes on 4 workers, first run", "ideal", 0,
                   {ideal, measure({{ours.commands, 0, forget}}, 1)[0]});
        std::vector<Measured> times{ideal, measure({ours}, 2)[0]};
        if (const QStringList oneInstall{other_, "run", assembly("Replay"), "--parallel", "4"};
            !other_.isEmpty())
            times.push_back(measure({{{oneInstall, oneInstall}}}, 1)[0]);
        printTimes("  with remembered times", "ideal", 1.15, times);
    }

    static void window() {
        const Finished run = runProgram(buildPath("bin/window_bench"), {});
        if (run.exitCode != 0)
            qFatal("window_bench failed: %s", qPrintable(run.err));
        for (const QString& line : run.lines()) {
            const QStringList fields = line.split('\t');
            std::printf("%-58s %8s %s\n", qPrintable(fields[0]), qPrintable(fields.value(1)),
                        qPrintable(fields.value(2)));
        }
    }

    void scale() {
        const QString large = assembly("Large");
        const QStringList reports = reportPair(100'000);
        const QString store = path("history");
        if (const auto written = writeHistoryStore(5000, 50, store); !written)
            qFatal("%s", qPrintable(written.error().message));
        const QStringList small = reportPair(50);
        const std::tuple<const char*, QStringList, int> rows[] = {
            {"check, 500 classes", {"check", large}, 0},
            {"stage, nothing to do", {"stage", large}, 0},
            {"run --list, 50,000 scenarios", {"run", large, "--list"}, 0},
            {"run, 50,000 scenarios", {"run", large}, 0},
            {"run --worker, 50,000 scenarios", {"run", large, "--worker"}, 0},
            {"run --parallel 2 --trx --junit, 500 classes",
             {"run", large, "--parallel", "2", "--trx", path("large.trx"), "--junit", path("large.xml")},
             0},
            {"run --list --where --shard --timings, 50,000",
             {"run", large, "--list", "--where", "DisplayName~7|Kind=x", "--shard", "2/8", "--timings",
              path("large.trx")},
             0},
            {"parity --shard 1/50, of 50,000 scenarios",
             parityOn("Large").mid(1) + QStringList{"--shard", "1/50"}, 0},
            {"diff --json-tests, 100,000 a side", QStringList{"diff", "--json-tests"} + reports, 1},
            {"diff --symmetric --markdown, 100,000 a side",
             QStringList{"diff", "--symmetric", "--markdown", path("diff.md")} + reports, 1},
            {"merge, 2 x 100,000", QStringList{"merge", "--out", path("merged.trx")} + reports, 0},
            {"history add, to 5,000 runs",
             {"history", "add", store, "a=" + small[0], "b=" + small[1], "--id", "new"},
             0},
            {"history site, 5,000 runs", {"history", "site", store, "--out", path("site.html")}, 0},
        };
        for (const auto& [name, arguments, exitCode] : rows)
            printAlone(name, measure({{{QStringList(atlas_) + arguments}, exitCode}}, 1)[0]);
        printAlone("dotnet test, 50,000 scenarios",
                   measure({{{{"dotnet", "test", large, "--results-directory", path("results")}}}}, 1)[0]);
    }

private:
    QString path(const QString& name) const { return scratch_.filePath(name); }
    static QString assembly(const QString& name) {
        return buildPath(QString("tests/bench/%1/bin/%1.dll").arg(name));
    }

    QStringList parityOn(const QString& name) const {
        return {atlas_,
                "parity",
                assembly(name),
                "--install",
                "a=" + path("install"),
                "--install",
                "b=" + path("install")};
    }

    QStringList reportPair(int tests) const {
        const QStringList pair{path(QString("a%1.trx").arg(tests)), path(QString("b%1.trx").arg(tests))};
        if (const auto written =
                QFile::exists(pair[0]) ? atlas::Status() : writeTrxPair(tests, pair[0], pair[1]);
            !written)
            qFatal("%s", qPrintable(written.error().message));
        return pair;
    }

    /// The yardstick, ours, and the other atlas if there is one.
    std::vector<Work> withBothPrograms(const Work& yardstick, const QStringList& arguments,
                                       int exitCode) const {
        std::vector<Work> pieces{yardstick, {{QStringList(atlas_) + arguments}, exitCode}};
        if (!other_.isEmpty())
            pieces.push_back({{QStringList(other_) + arguments}, exitCode});
        return pieces;
    }

    /// Both without a build. `env` is the start of each command, and sets their variables.
    void againstDotnetTest(const QString& name, const QStringList& env, const QString& project,
                           const QStringList& options) {
        measure({{{env + QStringList{"dotnet", "build", project, "--disable-build-servers"}}}}, 1);
        const Work theirs{{env + QStringList{"dotnet", "test", project, "--no-build"}}};
        const Work ours{{env + QStringList{atlas_, "test", project, "--no-build"} + options}};
        const auto forget = [this] { QDir(path("XDG_CACHE_HOME")).removeRecursively(); };
        const auto times = measure({theirs, {ours.commands, 0, forget}, ours}, 5);
        printTimes(name, "dotnet", 0.5, {times[0], times[2]});
        printTimes("  on a first run", "dotnet", 0, {times[0], times[1]});
    }

    void againstEmptyProgram(const QString& name, double target, const QStringList& arguments,
                             int exitCode = 0, const QStringList& dotnetTest = {}) {
        const auto times =
            measure(withBothPrograms({{{"dotnet", assembly("Empty")}}}, arguments, exitCode), 21);
        const double theirs =
            dotnetTest.isEmpty() ? 0 : measure({{{dotnetTest}}}, 5)[0].seconds / times[0].seconds;
        printTimes(name, "R", target, times,
                   theirs > 0 ? QString("dotnet test %1").arg(theirs, 0, 'f', 1) : "");
    }

    static void printTimes(const QString& name, const char* yardstick, double target,
                           const std::vector<Measured>& times, QString beside = {}) {
        if (times.size() > 2)
            beside += QString("  other %1").arg(times[2].seconds / times[0].seconds, 0, 'f', 2);
        printRow(name, times[1].seconds / times[0].seconds, yardstick, target,
                 QString::asprintf("%.1f / %.1f ms", times[1].seconds * 1000, times[0].seconds * 1000),
                 beside);
    }

    static void printRow(const QString& name, double ratio, const char* yardstick, double target,
                         const QString& raw, const QString& beside) {
        const QString verdict =
            target == 0 ? "" : QString("target %1 %2").arg(target).arg(ratio <= target ? "met" : "MISSED");
        std::printf("%-48s %6.2f x %-8s %-19s %-21s %s\n", qPrintable(name), ratio, yardstick,
                    qPrintable(verdict), qPrintable(raw), qPrintable(beside));
        std::fflush(stdout);
    }

    static void printAlone(const char* name, const Measured& measured) {
        std::printf("%-48s %6.2f s\n", name, measured.seconds);
        std::fflush(stdout);
    }

    const QString atlas_ = buildPath("bin/atlas");
    const QString other_;
    QTemporaryDir scratch_;
};

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QStringList parts = QCoreApplication::arguments().mid(1);
    QString other;
    if (const qsizetype at = parts.indexOf("--against"); at >= 0 && at + 1 < parts.size()) {
        other = parts[at + 1];
        parts.remove(at, 2);
    }
    Benchmark benchmark(other);
    const QMap<QString, std::function<void()>> known{
        {"test", [&] { benchmark.test(); }}, {"diff", [&] { benchmark.diff(); }},
        {"run", [&] { benchmark.run(); }},   {"parity", [&] { benchmark.parity(); }},
        {"window", Benchmark::window},       {"scale", [&] { benchmark.scale(); }}};
    for (const QString& part :
         parts.isEmpty() ? QStringList{"test", "diff", "run", "parity", "window", "scale"} : parts) {
        if (!known.contains(part)) {
            std::fputs(
                "usage: benchmark [--against OTHER_ATLAS] [test] [diff] [run] [parity] [window] [scale]\n",
                stderr);
            return 2;
        }
        known[part]();
    }
}
