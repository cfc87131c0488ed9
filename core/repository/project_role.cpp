#include "core/repository/project_role.h"

#include "core/base/json.h"
#include "core/check/inspection.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace atlas {
namespace {

bool anyMatches(const QStringList& names, const char* pattern) {
    return names.indexOf(QRegularExpression(pattern)) >= 0;
}

/// Every package in an assembly's .deps.json, in lower case.
QStringList packagesOfOutput(const QFileInfo& assembly) {
    QStringList packages;
    const auto json = readJsonFile(assembly.dir().filePath(assembly.completeBaseName() + ".deps.json"));
    if (json && json->contains("libraries")) {
        for (const auto& [library, details] : json->at("libraries").items())
            packages += QString::fromStdString(library).section('/', 0, 0).toLower();
    }
    return packages;
}

/// What a project uses itself, through other projects, and through packages.
QStringList allUsedBy(const ProjectFacts& facts, const std::vector<ProjectFacts>& all) {
    QStringList used = facts.uses + packagesOfOutput(QFileInfo(facts.assembly));
    QStringList referenced = facts.references;
    for (qsizetype next = 0; next < referenced.size(); ++next) {
        for (const ProjectFacts& other : all) {
            if (other.project != referenced[next])
                continue;
            used += other.uses;
            referenced += other.references;
        }
        referenced.removeDuplicates();
    }
    return used;
}

/// The name of a test framework that we cannot run. Beside xUnit v2, NUnit or MSTest without its adapter
/// only lends its assertions.
QString foreignFramework(const QStringList& used, bool usesXunit) {
    if (anyMatches(used, R"(xunit\.v3(\.core.*|\.mtp.*)?)"))
        return "xUnit v3";
    if (anyMatches(used, usesXunit ? R"(nunit\d*testadapter)" : R"(nunit(\d*testadapter|\.framework)?)"))
        return "NUnit";
    if (anyMatches(used, usesXunit ? R"(mstest(\.testadapter)?)" : R"(mstest(\.test\w+)?)"))
        return "MSTest";
    return anyMatches(used, R"(tunit(\.engine)?)") ? "TUnit" : "";
}

/// Whether any of these names is in an assembly's metadata, or the assembly is not there to tell.
bool mayMention(const QString& assembly, const QByteArrayList& names) {
    QFile file(assembly);
    if (!file.open(QIODevice::ReadOnly))
        return true;
    const QByteArray bytes = file.readAll();
    return std::ranges::any_of(names, [&bytes](const QByteArray& name) { return bytes.contains(name); });
}

bool mayDeclareTests(const QString& assembly) {
    return mayMention(assembly, {"FactAttribute", "TheoryAttribute", "ScenarioAttribute"});
}

/// An assembly that cannot be read whole counts as holding tests, so that its discovery reports the cause.
bool mayHoldTests(const QString& assembly, const QString& install) {
    const auto inspection = inspect(assembly, install);
    return !inspection || !inspection->classes.empty() || !inspection->unloadable.empty();
}

} // namespace

bool isReferenced(const QString& project, const std::vector<ProjectFacts>& all) {
    return std::ranges::any_of(
        all, [&project](const ProjectFacts& other) { return other.references.contains(project); });
}

Expected<ProjectRole> roleOf(const ProjectFacts& facts, const std::vector<ProjectFacts>& all,
                             const QString& install) {
    using enum ProjectRole;
    if (facts.isTestProject == false)
        return Other;
    const QStringList used = allUsedBy(facts, all);
    const bool usesXunit = anyMatches(used, R"(xunit(\.core|\.extensibility\.\w+)?|(pixnop\.)?atlas\.xunit)");
    const bool referenced = isReferenced(facts.project, all);
    // IsTestProject alone proves little: xUnit's package sets it in helper libraries too.
    const bool hasRunner = facts.isTestApplication || facts.uses.contains("microsoft.net.test.sdk");

    const QString foreign = foreignFramework(hasRunner ? used : facts.uses, usesXunit);
    if (!foreign.isEmpty() && (hasRunner || !referenced))
        return Error{QString("it uses %1, and atlas runs only xUnit v2.").arg(foreign)};
    if (!usesXunit && !referenced && (hasRunner || facts.isTestProject == true))
        return Error{"it does not use xUnit v2, which is all that atlas runs."};
    if (!usesXunit)
        return Other;

    const QFileInfo assembly(facts.assembly);
    const bool hasXunitInOutput = assembly.exists() && assembly.dir().exists("xunit.execution.dotnet.dll");
    const bool mayInherit = !referenced && std::ranges::any_of(all, [&facts](const ProjectFacts& other) {
        return facts.references.contains(other.project) && QFileInfo::exists(other.assembly) &&
               mayDeclareTests(other.assembly);
    });
    if (!hasRunner && !mayInherit && !mayMention(facts.assembly, {"xunit.", "Atlas.XUnit"}))
        return Other;
    // The host cannot load this one to look for tests, so the names in it must do.
    if (!hasRunner && !(hasXunitInOutput && facts.runsHere) &&
        (referenced || !(mayInherit || mayDeclareTests(facts.assembly))))
        return Other;
    if (!facts.runsHere)
        return SuiteElsewhere;
    if (!assembly.exists())
        return Suite;
    if (!hasXunitInOutput)
        return Error{"its output has no xunit.execution.dotnet.dll. Reference the packages xunit and "
                     "Microsoft.NET.Test.Sdk."};
    const bool doubtful = referenced || !facts.isTestProject;
    return !doubtful || mayHoldTests(facts.assembly, install) ? Suite : Other;
}

} // namespace atlas
