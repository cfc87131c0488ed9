#include "core/run/case_matching.h"

#include <algorithm>

#include <set>

namespace atlas {

QMap<int, int> matchCases(const Suite& suite, const std::vector<ClassJob>& jobs, const Suite& workerCases) {
    using MethodKey = std::pair<QString, QString>;
    struct Method {
        QHash<QString, QList<int>> unmatchedByName;
        std::set<int> selectedLeft;
        bool selected = false;
    };
    QHash<MethodKey, Method> methods;
    for (const ClassJob& job : jobs) {
        for (const Scenario& scenario : suite.scenariosOf(job.plan.id.name)) {
            const int index = int(&scenario - suite.scenarios.data());
            Method& method = methods[{scenario.className, scenario.method}];
            method.unmatchedByName[scenario.name] += index;
            if (std::ranges::binary_search(job.plan.scenarios, index)) {
                method.selectedLeft.insert(index);
                method.selected = true;
            }
        }
    }

    QMap<int, int> matches;
    std::vector<std::pair<int, Method*>> strangers;
    for (int position = 0; position < int(workerCases.scenarios.size()); ++position) {
        const Scenario& found = workerCases.scenarios[size_t(position)];
        const auto method = methods.find({found.className, found.method});
        if (method == methods.end() || !method->selected)
            continue;
        QList<int>& namesakes = method->unmatchedByName[found.name];
        if (namesakes.isEmpty())
            strangers.emplace_back(position, &*method);
        else if (const int index = namesakes.takeFirst(); method->selectedLeft.erase(index))
            matches[position] = index;
    }
    for (const auto& [position, method] : strangers) {
        std::set<int>& left = method->selectedLeft;
        matches[position] = left.empty() ? -1 : left.extract(left.begin()).value();
    }
    return matches;
}

} // namespace atlas
