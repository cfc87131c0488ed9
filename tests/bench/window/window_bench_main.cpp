// Times the window, and prints lines of name, value and unit. Without a display it draws off screen.
#include "gui/compare/compare_page.h"
#include "gui/history/history_page.h"
#include "gui/window/explorer.h"
#include "gui/window/main_window.h"
#include "tests/bench/report_inputs.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QProcess>
#include <QTemporaryDir>
#include <QTreeView>

#include <cstdio>
#include <numeric>

using namespace atlas;
using namespace atlas::gui;

namespace {

constexpr int suiteCount = 5;
constexpr int installCount = 3;
constexpr int classCount = 100; // In each suite.
constexpr int perClass = 100;

double millisecondsOf(const QElapsedTimer& clock) {
    return double(clock.nsecsElapsed()) / 1e6;
}

void print(const QString& name, double value, const char* unit) {
    std::printf("%s\t%.2f\t%s\n", qPrintable(name), value, unit);
    std::fflush(stdout);
}

/// From starting a program until Qt logs that it has painted its window.
double timeToScreen(const QString& program) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_LOGGING_RULES", "qt.widgets.painting=true");
    environment.insert("QT_FORCE_STDERR_LOGGING", "1");
    process.setProcessEnvironment(environment);
    process.setReadChannel(QProcess::StandardError);
    QElapsedTimer clock;
    clock.start();
    process.start(QCoreApplication::applicationDirPath() + '/' + program, QStringList());
    for (QByteArray log; !log.contains("Flushing"); log = log.right(16) + process.readAll()) {
        if (!process.waitForReadyRead())
            qFatal("%s painted nothing.", qPrintable(program));
    }
    const double elapsed = millisecondsOf(clock);
    process.kill();
    process.waitForFinished();
    return elapsed;
}

void measureStart() {
    constexpr int rounds = 15;
    std::vector<double> empty;
    std::vector<double> ours;
    for (int round = 0; round < rounds; ++round) {
        empty.push_back(timeToScreen("empty_window"));
        ours.push_back(timeToScreen("atlas-explorer"));
    }
    std::ranges::sort(empty);
    std::ranges::sort(ours);
    print("empty QMainWindow on screen", empty[rounds / 2], "ms");
    print("window on screen", ours[rounds / 2], "ms");
    print("window on screen, ratio (target 2)", ours[rounds / 2] / empty[rounds / 2], "x");
}

/// Does something, turns the event loop until `done`, and prints the time and the loop's longest pause.
double measureAction(const QString& name, const std::function<void()>& act,
                     const std::function<bool()>& done = {}) {
    QElapsedTimer whole;
    QElapsedTimer gap;
    QEventLoop loop;
    QTimer beat;
    double longest = 0;
    int calmBeats = 0;
    QObject::connect(&beat, &QTimer::timeout, [&] {
        longest = std::max(longest, millisecondsOf(gap));
        gap.start();
        if ((!done || done()) && ++calmBeats > 2) // Delayed layouts and paints belong to the action.
            loop.quit();
        if (whole.hasExpired(300'000))
            qFatal("%s never ended.", qPrintable(name));
    });
    beat.setTimerType(Qt::PreciseTimer);
    beat.start(1);
    whole.start();
    gap.start();
    act();
    loop.exec();
    print(name, millisecondsOf(whole), "ms");
    print(name + ", longest pause", longest, "ms");
    return longest;
}

std::shared_ptr<Suite> largeSuite(int number) {
    auto suite = std::make_shared<Suite>();
    for (int index = 0; index < classCount * perClass; ++index) {
        const QString className =
            QString::asprintf("Mod%d.Area%02d.Class%03d", number, index / perClass / 25, index / perClass);
        const QString method = QString::asprintf("Scenario%03d", index % perClass);
        suite->scenarios.push_back({className + '.' + method, className, method});
    }
    return suite;
}

std::vector<TreeSuite> largeSuites() {
    std::vector<TreeSuite> suites;
    for (int number = 0; number < suiteCount; ++number) {
        const QString name = "Suite" + QString::number(number);
        suites.push_back({name, std::vector(installCount, TreeTarget{largeSuite(number), {name + ".dll"}})});
    }
    return suites;
}

RunStarted startOfEverything(const ScenarioTree& tree) {
    RunStarted started;
    for (int suite = 0; suite < suiteCount; ++suite) {
        for (int install = 0; install < installCount; ++install)
            started.targets.push_back({.id = {suite, install},
                                       .installName = tree.installs[install],
                                       .assembly = tree.suites[suite].assembly(),
                                       .suite = tree.suites[suite].targets[install].suite});
        for (int first = 0; first < classCount * perClass; first += perClass) {
            std::vector<int> scenarios(perClass);
            std::iota(scenarios.begin(), scenarios.end(), first);
            for (int install = 0; install < installCount; ++install)
                started.classes.push_back(
                    {{{suite, install}, started.targets.back().suite->scenarios[first].className},
                     scenarios});
        }
    }
    return started;
}

std::vector<RunEvent> eventsOfClass(const PlannedClass& planned, const Suite& suite) {
    std::vector<RunEvent> events{ClassStarted{planned.id, 0}};
    for (const int index : planned.scenarios) {
        const Scenario& scenario = suite.scenarios[index];
        const bool fails = index % 37 == planned.id.target.install;
        events.emplace_back(TestStarted{planned.id, index, scenario.name});
        events.emplace_back(TestFinished{planned.id,
                                         {index,
                                          Origin::Scenario,
                                          {.name = scenario.name,
                                           .className = scenario.className,
                                           .outcome = fails ? Outcome::Failed : Outcome::Passed,
                                           .duration = Duration(index),
                                           .message = fails ? "Assert.Equal() Failure" : ""}}});
    }
    events.emplace_back(ClassFinished{planned.id});
    return events;
}

/// Does with a run's events what the session does, at 5,000 results a second, which no real suite reaches
/// here.
void measureLiveRun(const QString& name, ScenarioModel& model) {
    const RunStarted started = startOfEverything(model.tree());
    RunState run;
    RunFollower follower(model);
    SideBySide sides(model);
    const auto report = [&](const std::vector<RunEvent>& events) {
        for (const RunEvent& event : events)
            run.apply(event);
        follower.follow(run, events);
        sides.judgeInAWhile();
    };
    QElapsedTimer clock;
    size_t sent = 0;
    QTimer batch;
    batch.callOnTimeout([&] {
        std::vector<RunEvent> events;
        for (; sent < std::min(started.classes.size(), size_t(clock.elapsed() * 5 / perClass)); ++sent) {
            const PlannedClass& planned = started.classes[sent];
            std::ranges::move(eventsOfClass(planned, *run.target(planned.id.target).suite),
                              std::back_inserter(events));
        }
        if (!events.empty())
            report(events);
    });
    const double pause = measureAction(
        name,
        [&] {
            report({started});
            clock.start();
            batch.start(50);
        },
        [&] { return sent == started.classes.size() && !sides.isJudging(); });
    print(name + ", longest pause (target 3)", pause * 60 / 1000, "frames");
}

void measureTree(MainWindow& window, const QString& folder) {
    Session& session = window.session();
    window.openPaths({folder + "/Synthetic.dll"});
    session.close(); // Leaves the page, for suites that have no assembly.
    Job building;
    measureAction(
        "open the tree of 50,000 scenarios in 5 suites on 3 installs",
        [&, suites = largeSuites()] {
            building.start(
                [suites] {
                    return std::make_shared<ScenarioTree>(suites, QStringList{"stable", "next", "fork"});
                },
                [&](std::shared_ptr<ScenarioTree> tree) { session.model.setTree(std::move(tree)); });
        },
        [&] { return !building.isRunning(); });
    auto* tree = window.findChild<QTreeView*>("scenarioTree");
    if (!tree->isVisible())
        qFatal("The tree is not on screen.");
    tree->setCurrentIndex(tree->model()->index(0, 0));
    measureLiveRun("50,000 reporting 5,000 a second", session.model);
    auto* search = window.findChild<QLineEdit*>("scenarioSearch");
    measureAction(
        "search 50,000", [&] { search->setText("scenario07"); },
        [&] { return session.model.filter().isActive(); });
    measureAction(
        "clear the search", [&] { search->clear(); }, [&] { return !session.model.filter().isActive(); });
    auto* failed = window.findChild<QAbstractButton*>("failedToggle");
    measureAction("show only failures", [&] { failed->click(); });
    failed->click();
    measureAction("expand all 50,000", [&] { window.findChild<QAction*>("expandAll")->trigger(); });
    measureLiveRun("50,000 reporting, all expanded", session.model);
}

void measureReports(MainWindow& window, const QString& folder) {
    const QStringList reports{folder + "/a.trx", folder + "/b.trx"};
    if (!bench::writeTrxPair(100'000, reports[0], reports[1]) ||
        !bench::writeHistoryStore(5000, 50, folder + "/history"))
        qFatal("The inputs could not be written.");
    const auto shows = [&window](const char* view) {
        return [&window, view] { return window.findChild<QTreeView*>(view)->isVisible(); };
    };
    measureAction(
        "compare 100,000 tests a side", [&] { window.openPaths(reports); }, shows("compareTree"));
    measureAction("show the unchanged",
                  [&] { window.findChild<QAbstractButton*>("showUnchanged")->click(); });
    window.findChild<QAction*>("historyPage")->trigger();
    measureAction(
        "history of 5,000 runs", [&] { window.findChild<HistoryPage*>()->openStore(folder + "/history"); },
        shows("historyTable"));
    auto* table = window.findChild<QTreeView*>("historyTable");
    measureAction("chart one scenario of 5,000 runs",
                  [&] { table->setCurrentIndex(table->model()->index(1, 0)); });
}

} // namespace

int main(int argc, char** argv) {
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toUtf8());
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    measureStart();
    {
        Preferences preferences;
        prepareApplication(*preferences);
        MainWindow window(preferences);
        window.show();
        measureTree(window, home.path());
        measureReports(window, home.path());
    }
    Job::waitForAll();
}
