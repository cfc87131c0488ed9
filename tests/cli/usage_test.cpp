#include "core/base/product.h"
#include "core/process/dotnet.h"
#include "core/staging/folder_copy.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"
#include "tests/support/snapshot.h"

#include <QStandardPaths>

using namespace atlas;
using namespace atlas::test;

class UsageTest : public QObject {
    Q_OBJECT
private slots:
    void helpAndVersion() {
        for (const QStringList& words :
             {QStringList{}, {"help"}, {"-h"}, {"--help"}, {"run", "--help"}, {"run", "x.dll", "-h"}}) {
            const Finished help = runAtlas(words);
            QCOMPARE(help.exitCode, 0);
            VERIFY_CONTAINS(help.out, "--worker-timeout SECONDS");
            QCOMPARE(help.err, "");
        }
        for (const QStringList& words : {QStringList{"version"}, {"--version"}, {"diff", "--version"}}) {
            const Finished version = runAtlas(words);
            QCOMPARE(version.exitCode, 0);
            QCOMPARE(version.out, productVersion() + '\n');
        }
    }

    void usageErrors_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cause");
        const std::pair<const char*, const char*> rows[] = {
            {"launch", "unknown command 'launch'"},
            {"run", "needs ASSEMBLY"},
            {"run a.dll b.dll", "unexpected argument 'b.dll'"},
            {"run a.dll --fast", "unknown option '--fast'"},
            {"run a.dll --filter", "--filter needs a value"},
            {"run a.dll --list=yes", "--list takes no value"},
            {"run a.dll --parallel --worker", "--parallel cannot be combined with --worker"},
            {"run a.dll --list --parallel 2", "--parallel cannot be combined with --list"},
            {"run a.dll --parallel 0", "whole number from 1"},
            {"run a.dll --parallel -2", "whole number from 1"},
            {"run a.dll --parallel=two", "whole number from 1"},
            {"run a.dll --parallel 99999999999", "whole number from 1"},
            {"run a.dll --parallel --worker-timeout 1.5", "whole number from 1"},
            {"run a.dll --worker-timeout 5", "--worker-timeout needs --parallel"},
            {"run a.dll --worker --trx out.trx", "--trx needs --parallel"},
            {"run a.dll --junit out.xml", "--junit needs --parallel"},
            {"run a.dll --retry-crashed 1", "--retry-crashed needs --parallel"},
            {"run a.dll --artifacts logs", "--artifacts needs --parallel"},
            {"run a.dll --ignore-collections", "--ignore-collections needs --parallel"},
            {"run a.dll --parallel --trx --junit", "--trx needs a path"},
            {"run a.dll --classes A", "--classes needs --worker"},
            {"run a.dll --worker --shard 3/2", "K/N"},
            {"run a.dll --worker --where (A=b", "position"},
            {"run a.dll --timings nowhere.trx", "nowhere.trx"},
            {"fixture a.dll --out x", "needs --scenario"},
            {"fixture a.dll --scenario x", "needs --out"},
            {"run a.dll", "VINTAGE_STORY"},
        };
        for (const auto& [words, cause] : rows)
            QTest::newRow(words) << words << cause;
    }
    void usageErrors() {
        QFETCH(QString, words);
        QFETCH(QString, cause);
        const Finished run = runAtlas(words.split(' '));
        QCOMPARE(run.exitCode, 2);
        QCOMPARE(run.out, "");
        QVERIFY(run.err.startsWith("atlas: "));
        VERIFY_CONTAINS(run.err, cause);
    }

    void optionsGoAnywhereInBothForms() {
        const Rig rig("Ordinary");
        const Finished run = runAtlas(
            {"run", "--filter=hEN.eATS", "--parallel", rig.assembly(), "--worker-timeout", "2147483647"},
            rig.environment);
        QCOMPARE(verdicts(run), QStringList{"PASS Ordinary.Hen.Eats"});
        QCOMPARE(run.exitCode, 0);
    }

    void refusesWhatIsNoTestAssembly() {
        const Rig rig("Ordinary");
        put(rig.path("bin/notes.dll"), "just text");
        put(rig.path("bin/cut.dll"), contents(rig.assembly()).left(300));
        put(rig.path("alone/Ordinary.dll"), contents(rig.assembly()));
        put(rig.path("v3/Ordinary.dll"), contents(rig.assembly()));
        put(rig.path("v3/xunit.v3.core.dll"), "");
        const std::pair<const char*, const char*> cases[] = {
            {"bin/absent.dll", "does not exist"},
            {"bin", "not a .NET assembly"},
            {"bin/notes.dll", "not a .NET assembly"},
            {"bin/cut.dll", "not a .NET assembly"},
            {"bin/Newtonsoft.Json.dll", "not an xUnit v2 test assembly"},
            {"alone/Ordinary.dll", "not an xUnit v2 test assembly"},
            {"v3/Ordinary.dll", "xUnit v3"},
        };
        for (const auto& [file, cause] : cases) {
            for (const QString& command : QStringList{"run", "run --list", "run --parallel", "check"}) {
                const Finished run = runAtlas(command.split(' ') << rig.path(file), rig.environment);
                QCOMPARE(run.exitCode, 2);
                QCOMPARE(run.out, "");
                const bool takesFolders = command == "check" && QFileInfo(rig.path(file)).isDir();
                VERIFY_CONTAINS(run.err, takesFolders ? "has no solution or project" : cause);
                VERIFY_CONTAINS(run.err, rig.path(file));
            }
        }
        QCOMPARE(QDir(rig.path("temp")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::System),
                 QStringList());
    }

    void namesAMissingRuntime() {
        Rig rig("Ordinary");
        const QString config = rig.path("bin/Ordinary.runtimeconfig.json");
        put(config, contents(config).replace("\"10.0.0\"", "\"99.0.0\""));
        for (const QStringList& mode : {QStringList{}, {"--list"}, {"--parallel"}}) {
            const Finished run = rig.run(mode);
            QCOMPARE(run.exitCode, 2);
            VERIFY_CONTAINS(run.err, "99.0.0");
        }
        SKIP_ON_WINDOWS("Qt's libraries are on PATH there.");
        rig.environment.insert({{"PATH", rig.path("install")}, {"DOTNET_ROOT", {}}});
        const Finished run = rig.run({});
        QCOMPARE(run.exitCode, 2);
        VERIFY_CONTAINS(run.err, "Install .NET 10");
    }

    void passesOverAnOlderDotnet() {
        SKIP_ON_WINDOWS("The older one is a shell script.");
        Rig rig("Ordinary");
        QFile::setPermissions(put(rig.path("old/dotnet"), "#!/bin/sh\nexit 150\n"),
                              QFile::ReadOwner | QFile::ExeOwner);
        QDir().mkpath(rig.path("old/shared/Microsoft.NETCore.App/8.0.1"));
        const QString current = QFileInfo(QFileInfo(*findDotnet()).canonicalFilePath()).path();
        rig.environment.insert({{"DOTNET_ROOT", rig.path("old")}, {"PATH", rig.path("old") + ':' + current}});
        QCOMPARE(rig.run({"--filter", "Hen"}).exitCode, 0);
    }

    void worksFromAMovedTreeAndSaysWhenItHasNoHost() {
        const Rig rig("Ordinary");
        QDir().mkpath(rig.path("moved/bin"));
        const QFileInfo program(QStandardPaths::findExecutable("atlas", {buildPath("bin")}));
        QVERIFY(QFile::copy(program.filePath(), rig.path("moved/bin/" + program.fileName())));
        const QStringList words{"run", rig.assembly(), "--filter", "Hen"};
        const Finished without = runProgram(rig.path("moved/bin/atlas"), words, rig.environment);
        QCOMPARE(without.exitCode, 2);
        VERIFY_CONTAINS(without.err, "no .NET host");
        VERIFY_OK(copyFolder(buildPath("lib"), rig.path("moved/lib")));
        const QStringList before = snapshotOf(rig.path("moved"));
        QCOMPARE(runProgram(rig.path("moved/bin/atlas"), words, rig.environment).exitCode, 0);
        // Above all the start-up profile, which must never learn of a user's code.
        QCOMPARE(snapshotOf(rig.path("moved")), before);
    }
};

ATLAS_TEST(UsageTest)
#include "usage_test.moc"
