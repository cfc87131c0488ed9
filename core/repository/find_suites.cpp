#include "core/repository/find_suites.h"

#include "core/repository/project_role.h"
#include "core/repository/run_settings.h"
#include "core/suite/target.h"

#include <QDir>

#include <algorithm>
#include <span>

namespace atlas {
namespace {

Error cannotRunProject(const QString& project, const QString& cause) {
    return {
        QString("cannot run the tests of '%1': %2 To leave it out, name the other projects, list them under "
                "\"suites\" in atlas.json, or set its property IsTestProject to false.")
            .arg(project, cause)};
}

BuiltSuite suiteOfAssembly(const QString& assembly) {
    return {.assembly = assembly, .hasHarness = usesHarness(assembly)};
}

Expected<BuiltSuite> suiteOfProject(const ProjectFacts& facts) {
    if (!QFileInfo::exists(facts.assembly))
        return Error{QString("'%1' has not been built in this configuration: '%2' does not exist.")
                         .arg(facts.project, facts.assembly)};
    BuiltSuite suite = suiteOfAssembly(facts.assembly);
    suite.project = facts.project;
    suite.variant = facts.framework;
    if (facts.runSettings.isEmpty())
        return suite;
    const auto environment = readRunSettingsEnvironment(facts.runSettings);
    if (!environment)
        return Error{
            QString("RunSettingsFilePath of '%1': %2").arg(facts.project, environment.error().message)};
    suite.environment = *environment;
    return suite;
}

/// `frameworks` are the facts of one project.
Expected<std::vector<BuiltSuite>> suitesOfProject(std::span<const ProjectFacts> frameworks,
                                                  const std::vector<ProjectFacts>& all,
                                                  const QString& install) {
    std::vector<BuiltSuite> suites;
    QStringList elsewhere;
    for (const ProjectFacts& facts : frameworks) {
        // A project that is both named and in a solution is described twice.
        if (facts.runsHere && std::ranges::count(suites, facts.assembly, &BuiltSuite::assembly) > 0)
            continue;
        const auto role = roleOf(facts, all, install);
        if (!role)
            return cannotRunProject(facts.project, role.error().message);
        if (*role == ProjectRole::SuiteElsewhere)
            elsewhere += facts.framework.isEmpty() ? ".NET Framework" : facts.framework;
        if (*role != ProjectRole::Suite)
            continue;
        const auto suite = suiteOfProject(facts);
        if (!suite)
            return suite.error();
        suites.push_back(*suite);
    }
    if (!elsewhere.isEmpty() && std::ranges::none_of(frameworks, &ProjectFacts::runsHere))
        return cannotRunProject(frameworks.front().project,
                                QString("atlas cannot run %1 on this system.").arg(elsewhere.join(" or ")));
    if (suites.size() == 1)
        suites.front().variant.clear();
    return suites;
}

/// Reports know a suite by its assembly's name, so assemblies of one name get their projects' paths as
/// variants.
void tellNamesakesApart(std::vector<BuiltSuite>& suites, const QDir& root) {
    const auto keyOf = [](const BuiltSuite& suite) {
        return (QFileInfo(suite.assembly).fileName() + suite.variant).toCaseFolded();
    };
    QHash<QString, int> bearers;
    for (const BuiltSuite& suite : suites)
        ++bearers[keyOf(suite)];
    for (BuiltSuite& suite : suites) {
        if (bearers[keyOf(suite)] == 1)
            continue;
        const QFileInfo source(
            root.relativeFilePath(suite.project.isEmpty() ? suite.assembly : suite.project));
        const QString place = source.path() + '/' + source.completeBaseName();
        suite.variant = (QString(place).replace('/', '-') + ' ' + suite.variant).trimmed();
    }
}

} // namespace

Expected<std::vector<BuiltSuite>>
findSuites(const Repository& repository, const std::vector<ProjectFacts>& projects, const QString& install) {
    std::vector<BuiltSuite> suites;
    QStringList problems;
    for (auto first = projects.begin(); first != projects.end();) {
        const auto next = std::ranges::upper_bound(projects, first->project, {}, &ProjectFacts::project);
        const auto found = suitesOfProject({first, next}, projects, install);
        if (!found)
            problems += found.error().message;
        else if (!found->empty())
            suites.insert(suites.end(), found->begin(), found->end());
        // A project that is named, and that no other one needs, was meant to be tested.
        else if (repository.projects.contains(first->project) && !isReferenced(first->project, projects) &&
                 repository.assemblies.isEmpty())
            problems +=
                QString("'%1' is not an xUnit v2 test project%2.")
                    .arg(first->project, first->isTestProject == false ? ": its IsTestProject is false" : "");
        first = next;
    }
    for (const QString& assembly : repository.assemblies) {
        if (!QFileInfo::exists(assembly))
            problems += QString("the assembly '%1' does not exist.").arg(assembly);
        else if (std::ranges::count(suites, assembly, &BuiltSuite::assembly) == 0)
            suites.push_back(suiteOfAssembly(assembly));
    }
    if (!problems.isEmpty())
        return Error{problems.join('\n')};
    if (suites.empty())
        return Error{QString("'%1' builds no xUnit v2 test project in this configuration.")
                         .arg((repository.solutions + repository.projects).join("', '"))};
    tellNamesakesApart(suites, repository.root);
    return suites;
}

} // namespace atlas
