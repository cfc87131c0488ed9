#include "core/project/editor.h"
#include "core/project/project.h"
#include "core/project/run_command.h"
#include "core/project/source_link.h"
#include "core/where/where.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>

using namespace atlas;
using namespace atlas::test;

class ProjectTest : public QObject {
    Q_OBJECT
private slots:
    void sourcesAreThoseOfReferencedProjectsToo() {
        const QTemporaryDir root;
        put(root.filePath("Mod/Mod.csproj"),
            "<Project><ProjectReference Include='../Tests/T.csproj'/></Project>");
        const WatchedPaths sources =
            sourcesOf({put(root.filePath("Tests/T.csproj"),
                           R"(<Project><ProjectReference Include="..\Mod\Mod.csproj"/></Project>)")});
        const auto notices = [&](const char* file) {
            const QByteArray before = fingerprint(sources);
            put(root.filePath(file), "new");
            return fingerprint(sources) != before;
        };
        QVERIFY(notices("Tests/A.cs") && notices("Mod/src/B.CS"));
        QVERIFY(!notices("Mod/obj/Generated.cs") && !notices("Tests/TestResults/run.trx") &&
                !notices("C.cs"));
    }

    void linksOnlySourceFiles() {
        const QString stack = "   at A.B(Int32 x) in /my (old) mods/A.cs:line 7\n   at System.Run()\n"
                              "   bei A.C() in C:\\src\\C.cs:Zeile 12.\n   at A.D() in /tmp/run.sh:line 1\n"
                              "/src/E.cs(3,14): error CS1002: ; expected [/src/E.csproj]";
        QVERIFY(sourceLocationsIn(stack) == (std::vector<SourceLocation>{{"/my (old) mods/A.cs", 7},
                                                                         {"C:\\src\\C.cs", 12},
                                                                         {"/src/E.cs", 3}}));
    }

    void theEditorGetsAPathAsOneWord() {
        const QTemporaryDir root;
#ifdef Q_OS_WIN
        const QString editor = put(root.filePath("my editor.cmd"), "@copy %2 \"%~2.at%~1\"\r\n");
#else
        const QString editor = put(root.filePath("my editor"), "#!/bin/sh\ncp \"$2\" \"$2.at$1\"\n");
        QVERIFY(QFile::setPermissions(editor, QFile::ReadOwner | QFile::ExeOwner));
#endif
        for (const char* name : {"R&D;$x.cs", "two words.cs"}) {
            const QString file = put(root.filePath(name), "source");
            QVERIFY(startEditor('"' + editor + "\" {line}", {file, 7}));
            QTRY_COMPARE_WITH_TIMEOUT(contents(file + ".at7"), "source", 60000);
        }
        QVERIFY(!startEditor("no-such-editor {file}", {editor, 1}));
    }

#ifdef Q_OS_UNIX
    void theCommandSelectsExactlyWhatWasPicked() {
        auto suite = std::make_shared<Suite>(Suite{
            { {"N.A.Rows(x: \"it's $HOME & (a|b) \\ ~!=\")", "N.A", "Rows"},
              {"N.A.Rows(x: 2)", "N.A", "Rows"},
              {"N.A.Solo", "N.A", "Solo"},
              {"Row(1)", "N.B", "Row"},
              {"Row(2)", "N.B", "Row"},
              { "Row(1)",
                "Outer.N.A",
                "Row" } }});
        for (unsigned mask = 1; mask < 63; ++mask) {
            std::vector<int> picks;
            for (int index = 0; index < 6; ++index) {
                if ((mask >> index & 1U) != 0)
                    picks.push_back(index);
            }
            const QString command =
                equivalentCommand({.path = "/a b/T.dll"}, {}, *suite, picks, Shell::Posix);
            const QStringList words = runProgram("/bin/sh", {"-c", "printf '%s\\n' " + command}).lines();
            QCOMPARE(words.mid(0, 4), (QStringList{"atlas", "test", "/a b/T.dll", "--where"}));
            const auto where = parseWhere(words[4]);
            VERIFY_OK(where);
            for (int index = 0; index < 6; ++index)
                QVERIFY2((*where)(suite->scenarios[index]) == ((mask >> index & 1U) != 0),
                         qPrintable(command));
        }
    }
#endif
};

ATLAS_TEST(ProjectTest)
#include "project_test.moc"
