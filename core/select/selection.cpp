#include "core/select/selection.h"

#include "core/select/shards.h"

#include <QRegularExpression>

#include <algorithm>

namespace atlas {
namespace {

QStringList unknownClasses(const std::vector<const Suite*>& suites, QStringList names) {
    names.removeIf([&suites](const QString& name) {
        return std::ranges::any_of(suites,
                                   [&name](const Suite* suite) { return !suite->scenariosOf(name).empty(); });
    });
    return names;
}

/// Says so when a filter that matched nothing reads like an expression of `dotnet test --filter`.
QString filterHint(const QString& filter) {
    static const QRegularExpression expression(R"(^[\s(]*\w+\s*!?[=~]|[|&])");
    if (!filter.contains(expression))
        return {};
    return "--filter takes part of a name. For an expression as in `dotnet test --filter`, use --where.";
}

} // namespace

QStringList splitClassNames(const QString& list) {
    static const QRegularExpression entry(R"((?:\\.|[^,])+)");
    QStringList names;
    for (const QRegularExpressionMatch& match : entry.globalMatch(list))
        names += match.captured().trimmed();
    names.removeAll(QString());
    return names;
}

bool passesFilters(const Scenario& scenario, const Selection& selection) {
    return scenario.name.contains(selection.filter, Qt::CaseInsensitive) &&
           (!selection.classes || selection.classes->contains(scenario.className)) &&
           (!selection.where || selection.where(scenario));
}

Expected<Selected> selectAcross(const std::vector<const Suite*>& suites, const Selection& selection) {
    Selected selected;
    if (const QStringList unknown = unknownClasses(suites, selection.classes.value_or(QStringList()));
        !unknown.isEmpty()) {
        selected.whyEmpty = QString("there is no class named '%1'. --classes takes full names, as --list "
                                    "--worker prints them.")
                                .arg(unknown.join("' or '"));
        // An empty run is red by itself, but the classes that do exist could pass for all that was asked.
        if (unknown.size() < selection.classes->size())
            return Error{selected.whyEmpty};
    }
    const auto toRerun =
        selection.rerun ? scenariosToRerun(suites, *selection.rerun) : std::vector<std::vector<bool>>();
    if (!toRerun)
        return toRerun.error();

    bool anySelected = false;
    for (size_t suite = 0; suite < suites.size(); ++suite) {
        const std::vector<Scenario>& scenarios = suites[suite]->scenarios;
        std::vector<int>& indices = selected.scenarios.emplace_back();
        for (size_t at = 0; at < scenarios.size(); ++at) {
            if ((!selection.rerun || (*toRerun)[suite][at]) && passesFilters(scenarios[at], selection))
                indices.push_back(int(at));
        }
        anySelected = anySelected || !indices.empty();
    }
    if (!anySelected && selected.whyEmpty.isEmpty())
        selected.whyEmpty = filterHint(selection.filter);
    if (selection.shard) {
        selected.shard = keepShard(selected.scenarios, suites, *selection.shard, selection.timings);
        selected.emptyShard =
            anySelected && std::ranges::all_of(selected.scenarios, &std::vector<int>::empty);
    }
    return selected;
}

Expected<std::vector<int>> selectScenarios(const Suite& suite, const Selection& selection) {
    auto selected = selectAcross({&suite}, selection);
    if (!selected)
        return selected.error();
    return std::move(selected->scenarios.front());
}

} // namespace atlas
