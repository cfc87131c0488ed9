#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace atlas;
using namespace atlas::test;

class InstallationTest : public QObject {
    Q_OBJECT
    QTemporaryDir root_;

    QString installed(const QString& relative) const {
#ifdef Q_OS_MACOS
        return root_.filePath("moved hère/Atlas Explorer.app/Contents/" +
                              QString(relative).replace("bin/atlas", "MacOS/atlas"));
#else
        return root_.filePath("moved hère/" + relative);
#endif
    }

    /// What Tab offers at the end of a line.
    QStringList offers(const QString& line) const {
        const QString script = R"(source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _atlas "$1"
                                  printf '%s\n' "${COMPREPLY[@]}")";
        const QString completion = installed("share/bash-completion/completions/atlas");
        return runProgram("bash", QStringList{"-c", script, completion} + line.split(' ')).lines();
    }

private slots:
    void initTestCase() {
        const Finished install =
            runProgram("cmake", {"--install", buildPath(""), "--prefix", root_.filePath("first place")});
        QVERIFY2(install.exitCode == 0, qPrintable(install.err));
        QVERIFY(QDir(root_.path()).rename("first place", "moved hère"));
    }

    void runsTheSampleOnBothInstalls() {
        const QString sample = installed("share/atlas-explorer/sample");
        const Finished run =
            runProgram(installed("bin/atlas"),
                       {"parity", sample + "/suite/bin/Sample.Scenarios.dll", "--parallel", "4", "--expect",
                        sample + "/expectations.txt", "--install", "vanilla=" + sample + "/installs/vanilla",
                        "--install", "fork=" + sample + "/installs/fork"});
        QVERIFY2(run.exitCode == 0, qPrintable(run.out + run.err));
        VERIFY_CONTAINS(run.out, "FarEntityUpdatesEveryTick");
        VERIFY_CONTAINS(run.out, "herd_updates");
    }

    void windowedProgramIsTheCommandLineToo() {
        const QString assembly = installed("share/atlas-explorer/sample/suite/bin/Sample.Scenarios.dll");
        const Finished run =
            runProgram(installed("bin/atlas-explorer"), {"--headless", "run", assembly, "--list"},
                       {{"DISPLAY", {}}, {"VINTAGE_STORY", {}}});
        VERIFY_CONTAINS(run.out, "Discovered: 25");
    }

    void usesItsOwnHostAndNotTheBuildTrees() {
        const QString host = installed("lib/atlas-explorer/host");
        QVERIFY(QDir().rename(host, host + "-away"));
        const Finished run = runProgram(
            installed("bin/atlas"),
            {"run", installed("share/atlas-explorer/sample/suite/bin/Sample.Scenarios.dll"), "--list"});
        QVERIFY(QDir().rename(host + "-away", host));
        VERIFY_CONTAINS(run.err, "no .NET host");
        QCOMPARE(run.exitCode, 2);
    }

    void findsItsFetcher() {
        // Only the fetcher reads this variable, to which the tests give no address.
        VERIFY_CONTAINS(runProgram(installed("bin/atlas"), {"installs", "add", "1.22.3"}).err,
                        "ATLAS_GAME_CATALOG must be");
    }

#ifdef Q_OS_LINUX
    void manPageHasEveryOptionOfTheHelp() {
        const QString page = QString(contents(installed("share/man/man1/atlas.1"))).remove('\\');
        const QString help = runAtlas({"--help"}).out;
        VERIFY_CONTAINS(help, "--parallel");
        for (const auto& option : QRegularExpression("--[a-z-]+").globalMatch(help))
            VERIFY_CONTAINS(page, option.captured());
    }

    void bashCompletesCommandsAndOptions() {
        QCOMPARE(offers("atlas sta"), QStringList{"stage"});
        QCOMPARE(offers("atlas history im"), QStringList{"import"});
        QCOMPARE(offers("atlas installs "), (QStringList{"add", "remove"}));
        QCOMPARE(offers("atlas diff a b --json"), (QStringList{"--json", "--json-tests"}));
        QCOMPARE(offers("atlas-explorer --headless run x --par"), QStringList{"--parallel"});
        QCOMPARE(offers("atlas-explorer --hea"), QStringList{"--headless"});
        QCOMPARE(offers("atlas run "), QStringList());
        QCOMPARE(offers("atlas run --filter --par"), QStringList());
    }
#endif
};

ATLAS_TEST(InstallationTest)
#include "installation_test.moc"
