#include "core/repository/description_cache.h"
#include "core/repository/suite_build.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QEventLoop>

using namespace atlas;
using namespace atlas::test;

/// Builds small repositories with the real SDK, from the packages that building the test assemblies fetched.
class SuiteBuildTest : public QObject {
    Q_OBJECT

    static constexpr auto xunit = "<PackageReference Include='xunit'/>";
    static constexpr auto testSdk = "<PackageReference Include='Microsoft.NET.Test.Sdk'/>";
    static BuildOptions locating() { return {.noBuild = true}; }

    std::optional<QTemporaryDir> root_;
    std::vector<BuiltSuite> suites_;
    QString printed_;

    QString path(const QString& relative) const { return root_->filePath("my rëpo (1)/" + relative); }

    void project(const QString& name, const QByteArray& items, const QByteArray& properties = {},
                 const QByteArray& targets = {}) const {
        put(path(QString("%1/%1.csproj").arg(name)), "<Project Sdk='Microsoft.NET.Sdk'><PropertyGroup>" +
                                                         properties + "</PropertyGroup><ItemGroup>" + items +
                                                         "</ItemGroup>" + targets + "</Project>");
    }
    void addTest(const QString& name) const {
        put(path(name + "/Tests.cs"), "public class Tests { [Xunit.Fact] public void Passes() {} }");
    }
    static QByteArray reference(const QByteArray& name) {
        return "<ProjectReference Include='../" + name + '/' + name + ".csproj'/>";
    }
    void solution(const QByteArrayList& names, const QByteArray& more = {}) const {
        QByteArray xml = "<Solution>" + more;
        for (const QByteArray& name : names)
            xml += "<Project Path='" + name + '/' + name + ".csproj'/>";
        put(path("All.slnx"), xml + "</Solution>");
    }
    Expected<Repository> repository(QStringList paths) const {
        for (QString& relative : paths)
            relative = path(relative);
        return findRepository(paths);
    }

    /// The suites' assemblies, relative to the root; or the error.
    QString build(const QStringList& paths, const BuildOptions& options = {}) {
        const auto found = repository(paths);
        if (!found)
            return found.error().message;
        Expected<std::vector<BuiltSuite>> outcome;
        QEventLoop loop;
        const SuiteBuild build(*found, options);
        printed_.clear();
        connect(&build, &SuiteBuild::printed, [this](const QString& lines) { printed_ += lines; });
        connect(&build, &SuiteBuild::finished, [&](const auto& suites) {
            outcome = suites;
            loop.quit();
        });
        loop.exec();
        if (!outcome)
            return outcome.error().message;
        suites_ = *outcome;
        QStringList assemblies;
        for (const BuiltSuite& suite : suites_)
            assemblies += QDir(path("")).relativeFilePath(suite.assembly);
        return assemblies.join(' ');
    }

private slots:
    void init() {
        root_.emplace();
        put(path("nuget.config"), "<configuration><packageSources><clear/></packageSources></configuration>");
        put(path("Directory.Build.props"),
            "<Project><PropertyGroup><TargetFramework>net10.0</TargetFramework><NuGetAudit>false</NuGetAudit>"
            "<RunAnalyzers>false</RunAnalyzers><UseArtifactsOutput>true</UseArtifactsOutput></"
            "PropertyGroup></Project>");
        put(path("Directory.Packages.props"),
            "<Project><PropertyGroup><ManagePackageVersionsCentrally>true</ManagePackageVersionsCentrally>"
            "</PropertyGroup><ItemGroup><PackageVersion Include='xunit' Version='2.9.3'/>"
            "<PackageVersion Include='Microsoft.NET.Test.Sdk' Version='18.0.1'/></ItemGroup></Project>");
    }

    void aSolutionGivesItsSuitesAndNoHelpers() {
        project("Helper", xunit);
        put(path("Helper/Base.cs"), "public abstract class Base { [Xunit.Fact] public void Passes() {} }");
        project("HelperWithSdk", QByteArray(xunit) + testSdk);
        put(path("HelperWithSdk/Checks.cs"), "public class Checks : Xunit.Assert {}");
        project("Unit", QByteArray(xunit) + testSdk + reference("Helper") + reference("HelperWithSdk"),
                "<RunSettingsFilePath>..\\ci.runsettings</RunSettingsFilePath>");
        addTest("Unit");
        put(path("ci.runsettings"), "<RunSettings><RunConfiguration><EnvironmentVariables><MODE>ci</MODE>"
                                    "</EnvironmentVariables></RunConfiguration></RunSettings>");
        project("WithoutSdk", QByteArray(xunit) + "<Reference Include='$(VINTAGE_STORY)/Atlas.XUnit.dll'/>",
                "<EnableDynamicLoading>true</EnableDynamicLoading>");
        addTest("WithoutSdk");
        project("Unbuilt", QByteArray(xunit) + testSdk);
        solution({"Helper", "HelperWithSdk", "WithoutSdk"},
                 "<Project Path='Unbuilt/Unbuilt.csproj'><Build Project='false'/></Project>"
                 "<Project Path='Unit/Unit.csproj'><BuildType Project='Release'/></Project>");
        const QString harness = buildPath("share/atlas-explorer/sample/harness");

        const QString withoutSdk = "artifacts/bin/WithoutSdk/debug/WithoutSdk.dll";
        const QString both = "artifacts/bin/Unit/release/Unit.dll " + withoutSdk;
        QCOMPARE(build({""}, {.install = harness}), both);
        VERIFY_CONTAINS(printed_, "Unit -> ");
        QCOMPARE(suites_[0].project, path("Unit/Unit.csproj"));
        QCOMPARE(suites_[0].environment, (QMap<QString, QString>{{"MODE", "ci"}}));
        QVERIFY(!suites_[0].hasHarness && suites_[1].hasHarness);

        QCOMPARE(build({""}, locating()), both);
        QCOMPARE(printed_, "");
        put(path("Some.slnf"),
            R"({"solution": {"path": "All.slnx", "projects": ["WithoutSdk\\WithoutSdk.csproj"]}})");
        QCOMPARE(build({"Some.slnf"}, locating()), withoutSdk);
        QCOMPARE(build({"All.slnx", "WithoutSdk", withoutSdk}, locating()), both);
        VERIFY_CONTAINS(build({"Helper", "WithoutSdk"}, locating()),
                        "Helper.csproj': its output has no xunit");
        VERIFY_CONTAINS(build({"WithoutSdk"}, {.configuration = "Release", .noBuild = true}),
                        "has not been built");
        QVERIFY(QFile::remove(path("ci.runsettings")));
        VERIFY_CONTAINS(build({""}, locating()), "ci.runsettings");
    }

    void aProjectThatOnlyInheritsItsTestsIsNotPassedOver() {
        project("Helper", xunit);
        put(path("Helper/Base.cs"), "public abstract class Base { [Xunit.Fact] public void Passes() {} }");
        project("Heir", reference("Helper"));
        put(path("Heir/Derived.cs"), "public class Derived : Base {}");
        solution({"Helper", "Heir"});
        VERIFY_CONTAINS(build({""}), "Heir.csproj': its output has no xunit");
    }

    void severalProjectsAreBuiltOrFailTogether() {
        project("A", QByteArray(xunit) + testSdk);
        addTest("A");
        project("B", QByteArray(xunit) + testSdk,
                "<TargetFramework/><TargetFrameworks>net10.0;net10.0-windows</TargetFrameworks>");
        addTest("B");
        put(path("A/Mod.cs"), "using Vintagestory.API;");
        const QString failure = build({"A", "B"}, {.configuration = "Release"});
        VERIFY_CONTAINS(failure, "Mod.cs(1,7): error CS0246");
        VERIFY_CONTAINS(failure, "No game install is named");
        QCOMPARE(failure.count('\n'), 2);

        QVERIFY(QFile::remove(path("A/Mod.cs")));
        QString expected = "artifacts/bin/A/release/A.dll artifacts/bin/B/release_net10.0/B.dll";
#ifdef Q_OS_WIN
        expected += " artifacts/bin/B/release_net10.0-windows/B.dll";
#endif
        solution({"A"});
        QCOMPARE(build({"All.slnx", "B"}, {.configuration = "Release"}), expected);
    }

    void noTestProjectIsPassedOver() {
        const std::vector<std::pair<QByteArray, const char*>> frameworks{
            {"xunit.v3", "it uses xUnit v3"},
            {"NUnit", "it uses NUnit"},
            {"MSTest", "it uses MSTest"},
            {"TUnit", "it uses TUnit"},
            {"Microsoft.NET.Test.Sdk", "it does not use xUnit v2"}};
        QByteArrayList names{"Old", "Unbuilt", "LeftOut", "Mod"};
        for (const auto& [package, cause] : frameworks) {
            names += package;
            project(package, "<PackageReference Include='" + package + "'/>");
        }
        project("Old", QByteArray(xunit) + testSdk, "<TargetFramework>net48</TargetFramework>");
        project("Unbuilt", xunit);
        project("LeftOut", "<PackageReference Include='NUnit'/>", "<IsTestProject>false</IsTestProject>");
        project("Mod", {});
        solution(names);
        const QString failure = build({""}, locating());
        for (const auto& [package, cause] : frameworks)
            VERIFY_CONTAINS(failure, QString("%1.csproj': %2").arg(package, cause));
        VERIFY_CONTAINS(failure, "Old.csproj': atlas cannot run net48 on this system. To leave it out");
        VERIFY_CONTAINS(failure, "Unbuilt.csproj' has not been built");
        QCOMPARE(failure.count('\n'), 6);

        solution({"LeftOut", "Mod"});
        VERIFY_CONTAINS(build({""}, locating()), "builds no xUnit v2 test project");
        VERIFY_CONTAINS(build({"Mod"}, locating()), "Mod.csproj' is not an xUnit v2 test project");
    }

    void anAnswerIsRememberedUntilAnInputChanges() {
        project("A", xunit);
        const MsBuildRequest request{.projects = {path("A/A.csproj")}};
        VERIFY_CONTAINS(build({"A"}, locating()), "debug/A.dll");
        QVERIFY(rememberedDescriptions(request));

        qputenv("AssemblyName", "FromEnvironment");
        QVERIFY(!rememberedDescriptions(request));
        qunsetenv("AssemblyName");
        for (const char* name :
             {"A/Directory.Build.targets", "A/A.csproj.user", "artifacts/obj/A/A.csproj.nuget.g.props"}) {
            QVERIFY(rememberedDescriptions(request));
            put(path(name), "<Project/>");
            QVERIFY2(!rememberedDescriptions(request), name);
            QVERIFY(QFile::remove(path(name)));
        }
        project("A", xunit, "<AssemblyName>Renamed</AssemblyName>");
        VERIFY_CONTAINS(build({"A"}, locating()), "debug/Renamed.dll");
    }

    void destroyingABuildEndsItsProcesses() {
        SKIP_ON_WINDOWS("The build's step is a POSIX shell's.");
        project("A", {}, {},
                "<Target Name='Hang' BeforeTargets='Restore'><Exec Command='echo $$ >new; mv new pid; exec "
                "sleep 600'/></Target>");
        auto build = std::make_unique<SuiteBuild>(*repository({"A"}), BuildOptions());
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(path("A/pid")), 120000);
        const auto isSleeping = [pid = contents(path("A/pid")).trimmed()] {
            return runProgram("ps", {"-o", "args=", "-p", pid}).out.contains("600");
        };
        QTRY_VERIFY_WITH_TIMEOUT(isSleeping(), 60000);
        build.reset();
        QTRY_VERIFY_WITH_TIMEOUT(!isSleeping(), 60000);
    }
};

ATLAS_TEST(SuiteBuildTest)
#include "suite_build_test.moc"
