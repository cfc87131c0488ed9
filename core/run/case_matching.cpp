#include "core/run/case_matching.h"

#include <algorithm>
#include <set>

namespace atlas {
namespace {

struct MethodRows {
    QHash<QString, QList<int>> unmatchedByName;
    std::set<int> selectedLeft;
    bool anySelected = false;
    bool allSelected = true;
    QList<int> standIns; ///< Positions of the worker's rows that the suite lacks and the selection takes.
};

} // namespace

QMap<int, int> matchCases(const Suite& suite, const std::vector<PlannedClass>& classes,
                          const Selection& selection, const Suite& workerCases) {
    QHash<std::pair<QString, QString>, MethodRows> methods;
    for (const PlannedClass& planned : classes) {
        for (const Scenario& scenario : suite.scenariosOf(planned.id.className)) {
            const int index = int(&scenario - suite.scenarios.data());
            const bool selected = std::ranges::binary_search(planned.scenarios, index);
            MethodRows& method = methods[{scenario.className, scenario.method}];
            method.unmatchedByName[scenario.name] += index;
            method.anySelected = method.anySelected || selected;
            method.allSelected = method.allSelected && selected;
            if (selected)
                method.selectedLeft.insert(index);
        }
    }

    QMap<int, int> matches;
    for (int position = 0; position < int(workerCases.scenarios.size()); ++position) {
        const Scenario& found = workerCases.scenarios[size_t(position)];
        const auto method = methods.find({found.className, found.method});
        if (method == methods.end() || !method->anySelected)
            continue;
        if (QList<int>& namesakes = method->unmatchedByName[found.name]; !namesakes.isEmpty()) {
            if (const int index = namesakes.takeFirst(); method->selectedLeft.erase(index))
                matches[position] = index;
        } else if (method->allSelected || (!selection.rerun && passesFilters(found, selection))) {
            method->standIns += position;
        }
    }
    for (MethodRows& method : methods) {
        std::set<int>& left = method.selectedLeft;
        if (!method.allSelected && method.standIns.size() > qsizetype(left.size()))
            continue;
        for (const int position : std::as_const(method.standIns))
            matches[position] = left.empty() ? -1 : left.extract(left.begin()).value();
    }
    return matches;
}

} // namespace atlas
