#include "core/repository/project_inputs.h"
#include "core/repository/repository.h"
#include "core/repository/run_settings.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QScopeGuard>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace atlas;
using namespace atlas::test;

/// Paths, atlas.json and the other files that are read without .NET.
class RepositoryTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> root_;

    QString path(const QString& relative) const {
        return QDir::cleanPath(root_->filePath("rëpo/" + relative));
    }
    QString file(const QString& relative, const QByteArray& bytes = {}) const {
        return put(path(relative), bytes);
    }

    /// All that there is to test, relative to the root; or the error.
    QString toTest(QStringList paths) const {
        for (QString& relative : paths)
            relative = path(relative);
        const auto found = findRepository(paths);
        if (!found)
            return found.error().message;
        return (found->solutions + found->projects + found->assemblies).join(' ').remove(path("") + '/');
    }

private slots:
    void init() { root_.emplace(); }

    void aFolderMeansItsSettingsElseItsSolutionElseItsProject() {
        file("notes.txt");
        VERIFY_CONTAINS(toTest({""}), "has no solution or project");
        file("A.FSPROJ");
        QCOMPARE(toTest({""}), "A.FSPROJ");
        file("B.vbproj");
        VERIFY_CONTAINS(toTest({""}), "several solutions or projects: A.FSPROJ, B.vbproj");
        file("Some.slnf");
        file("All.slnx");
        QCOMPARE(toTest({""}), "All.slnx");
        file("Atlas.json", "{}");
        QCOMPARE(toTest({""}), "All.slnx");
        file("sub/C.csproj");
        file("Atlas.json", R"({"suites": ["sub", "B.vbproj", "out/Later.dll", "Some.slnf"]})");
        QCOMPARE(toTest({""}), "Some.slnf sub/C.csproj B.vbproj out/Later.dll");
        QCOMPARE(toTest({"Atlas.json", "sub"}), toTest({""}));
        VERIFY_CONTAINS(toTest({"notes.txt"}), "is not a solution, a project or an assembly");
        VERIFY_CONTAINS(toTest({"Typo.dll"}), "Typo.dll' does not exist");
    }

    void settingsAboveApplyToOneProject() {
        file("atlas.json",
             R"({"suites": ["Gone.csproj"], "installs": {"a": {"version": "1.22.3"}}, "expect": "e.txt"})");
        const QString project = file("tests/Unit/Unit.csproj");
        for (const QString& named : {project, path("tests/Unit")}) {
            const auto found = findRepository({named});
            VERIFY_OK(found);
            QCOMPARE(found->projects, QStringList{project});
            QCOMPARE(found->root, path(""));
            QCOMPARE(found->settingsFile, path("atlas.json"));
            QCOMPARE(found->installs.at(0).version, "1.22.3");
            QCOMPARE(found->expectations, path("e.txt"));
        }
        VERIFY_CONTAINS(toTest({""}), "Gone.csproj' does not exist");
        file("other/atlas.json", "{}");
        VERIFY_CONTAINS(toTest({"tests/Unit", "other"}), "Test one repository at a time");
    }

    void onlyTheCurrentFolderStandsForTheRepositoryAroundIt() {
        file("atlas.json", "{}");
        file("All.sln");
        file("docs/readme.txt");
        VERIFY_CONTAINS(toTest({"docs"}), "has no solution or project");
        const auto back = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QVERIFY(QDir::setCurrent(path("docs")));
        QVERIFY(toTest({}).endsWith("All.sln"));
    }

    void settingsAsUsersSaveThem() {
        const QString text =
            "// Ours.\r\n{ \"suites\": [\"tests\\\\Ü.csproj\"], /* In this order. */\r\n"
            "\"installs\": { \"vanilla\": { \"version\": \"1.22.3\" },\r\n"
            "\"fork-é\": { \"path\": \"..\\\\fork\", \"env\": { \"FLAVOR\": \"\" } } } }\r\n";
        const QString project = file("tests/Ü.csproj");
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            QStringEncoder encode(encoding, QStringEncoder::Flag::WriteBom);
            const auto found = findRepository({file("atlas.json", encode(text))});
            VERIFY_OK(found);
            QCOMPARE(found->projects, QStringList{project});
            QCOMPARE(found->installs.size(), 2U);
            QCOMPARE(found->installs[0].name, "vanilla");
            QCOMPARE(found->installs[1].name, "fork-é");
            QCOMPARE(found->installs[1].path, QDir(root_->path()).canonicalPath() + "/fork");
            QCOMPARE(found->installs[1].environment.keys(), QStringList{"FLAVOR"});
        }
    }

    void aMistakeInTheSettingsIsNamed() {
        const auto install = [](const QByteArray& body) { return R"({"installs": {"a": )" + body + "}}"; };
        const std::vector<std::pair<QByteArray, const char*>> mistakes{
            {"", "is not valid JSON"},
            {"[]", "the file must be an object, but its type is array"},
            {R"({"Suites": []})", R"("Suites" is an unknown key)"},
            {R"({"suites": []})", R"("suites" is empty)"},
            {R"({"suites": "A.csproj"})", R"("suites" must be an array)"},
            {R"({"suites": ["A.csproj", null]})", R"("suites[1]" must be a string)"},
            {R"({"suites": ["tests\Unit"]})", R"(Write each \ of a path)"},
            {R"({"suites": ["tests\new"]})", R"(Write each \ of a path)"},
            {R"({"expect": "a", "expect": "b"})", R"("expect" is given twice)"},
            {R"({"expect": ""})", R"("expect" is empty)"},
            {R"({"installs": {"a b": {"path": "x"}}})", "is not a name for an install"},
            {R"({"installs": {"a\n": {"path": "x"}}})", "is not a name for an install"},
            {R"({"installs": {"a": {"path": "x"}, "A": {"path": "y"}}})", "only in letter case"},
            {install("{}"), R"("installs.a" needs either)"},
            {install(R"({"path": "x", "version": "1"})"), R"("installs.a" needs either)"},
            {install(R"({"version": 1.22})"), R"("installs.a.version" must be a string)"},
            {install(R"({"pth": "x"})"), R"("installs.a.pth" is an unknown key)"},
            {install(R"({"env": {"K": "1", "K": "2"}})"), R"("K" is given twice)"},
            {install(R"({"env": {"K": 1}})"), R"("installs.a.env.K" must be a string)"},
            {install(R"({"env": {"A=B": "1"}})"), "is not the name of a variable"},
            {install(R"({"env": {"TMPDIR": "x"}})"), R"("installs.a.env.TMPDIR" cannot be set)"},
            {QByteArray(100000, '['), "nested deeper than the limit"},
            {QByteArray(300000, ' '), "longer than the limit"},
        };
        file("A.csproj");
        for (const auto& [text, message] : mistakes) {
            const QString settings = file("atlas.json", text);
            VERIFY_CONTAINS(toTest({"A.csproj"}), message);
            VERIFY_CONTAINS(toTest({"A.csproj"}), settings);
        }
    }

    void runSettingsGiveOnlyTheirOwnVariables() {
        const auto variables = readRunSettingsEnvironment(
            file("a.runsettings",
                 "<RunSettings><Other><EnvironmentVariables><NO>1</NO></EnvironmentVariables></Other>"
                 "<RunConfiguration><EnvironmentVariables><!-- x --><A>1 &amp; 2</A><B/>"
                 "</EnvironmentVariables></RunConfiguration></RunSettings>"));
        VERIFY_OK(variables);
        QCOMPARE(*variables, (QMap<QString, QString>{{"A", "1 & 2"}, {"B", ""}}));
        VERIFY_CONTAINS(readRunSettingsEnvironment(file("b", "<RunSettings>\n<Run")).error().message,
                        "line 2");
        VERIFY_CONTAINS(readRunSettingsEnvironment(file("c", "<Project/>")).error().message,
                        "not <RunSettings>");
    }

    void aProjectThatLooksOutsideItsFilesHasNoKnownInputs() {
        const auto inputsWith = [this](const QByteArray& xml) {
            file("shared/Imported.props", "<Project>" + xml + "</Project>");
            const QString project =
                file("A/A.csproj", R"(<Project><Import Project="..\shared\Imported.props"/></Project>)");
            return projectInputs({.projects = {project}}, {{.project = project}});
        };
        const auto inputs = inputsWith(
            "<Target Name='T' Condition=\"Exists('x')\"/><P>$([System.IO.Path]::Combine(a, b))</P>");
        QVERIFY(inputs && inputs->contains(path("shared/Imported.props")) &&
                inputs->contains(path("Directory.Build.props")));
        for (const char* xml :
             {"<P Condition=\"exists ('x')\"/>", "<P>$([System.IO.File]::ReadAllText('x'))</P>",
              "<Import Project='$(Elsewhere)'/>", "<Import Project='*.props'/>",
              "<P>$([MSBuild]::GetPathOfFileAbove('marker'))</P>",
              "<CustomAfterMicrosoftCommonTargets>x</CustomAfterMicrosoftCommonTargets>", "<P"})
            QVERIFY2(!inputsWith(xml), xml);
    }
};

ATLAS_TEST(RepositoryTest)
#include "repository_test.moc"
