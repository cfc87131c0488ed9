#include "core/results/merge.h"

#include "core/results/run_failure.h"
#include "core/results/suites.h"

#include <QHash>
#include <QMap>

#include <algorithm>
#include <functional>
#include <unordered_map>

namespace atlas {
namespace {

Status checkShards(const std::vector<Report>& reports, const QStringList& names) {
    constexpr int maxListed = 20;
    QMap<int, QString> owners;
    int count = 0;
    QString split;
    for (size_t at = 0; at < reports.size(); ++at) {
        const std::optional<Shard>& shard = reports[at].shard;
        if (!shard)
            continue;
        const QString& name = names[qsizetype(at)];
        const QString label = QString("%1/%2").arg(shard->index).arg(shard->count);
        if (count != 0 && shard->count != count)
            return Error{QString("'%1' is shard %2, but '%3' is one of %4; merge the shards of one run")
                             .arg(name, label, owners.first(), QString::number(count))};
        if (owners.contains(shard->index))
            return Error{
                QString("shard %1 is repeated, in '%2' and '%3'").arg(label, owners[shard->index], name)};
        if (!split.isEmpty() && !shard->split.isEmpty() && shard->split != split)
            return Error{
                QString("'%1' and '%2' divided the classes differently, so some may never have run; give "
                        "every shard the same assembly, selection and --timings")
                    .arg(owners.first(), name)};
        split = shard->split.isEmpty() ? split : shard->split;
        count = shard->count;
        owners[shard->index] = name;
    }
    QStringList missing;
    for (int index = 1; index <= count && missing.size() < maxListed; ++index) {
        if (!owners.contains(index))
            missing += QString("%1/%2").arg(index).arg(count);
    }
    if (missing.isEmpty())
        return {};
    return Error{QString("%1 shard(s) missing: %2; give the report of every shard")
                     .arg(count - owners.size())
                     .arg(missing.join(", "))};
}

bool sameRun(const Report& a, const Report& b) {
    const auto facts = [](const TestResult& result) {
        return std::tie(result.name, result.className, result.assembly, result.outcome, result.duration,
                        result.start);
    };
    return !a.results.empty() && a.start == b.start && a.finish == b.finish &&
           std::ranges::equal(a.results, b.results, {}, facts, facts);
}

/// A report that is given twice usually stands in the place of one that is missing.
Status checkCopies(const std::vector<Report>& reports, const QStringList& names) {
    for (auto report = reports.begin(); report != reports.end(); ++report) {
        const auto copy =
            std::find_if(report + 1, reports.end(), std::bind_front(sameRun, std::cref(*report)));
        if (copy != reports.end())
            return Error{QString("'%1' and '%2' are the same report; give each report once")
                             .arg(names[report - reports.begin()], names[copy - reports.begin()])};
    }
    return {};
}

/// A shard is the only source of its tests. Another report with one of them is of another run, such as an
/// earlier merge, and its results would stand in for those that this run has lost.
Status checkOverlap(const std::vector<Report>& reports, const QStringList& names) {
    if (std::ranges::none_of(reports, isPartOfARun))
        return {};
    std::unordered_map<QString, size_t> owners;
    for (size_t at = 0; at < reports.size(); ++at) {
        for (const TestResult& result : reports[at].results) {
            const QString test = suiteKey(result) + QChar(0) + result.className + QChar(0) + result.name;
            const size_t owner = owners.try_emplace(test, at).first->second;
            if (owner != at && (isPartOfARun(reports[owner]) || isPartOfARun(reports[at])))
                return Error{QString("'%1' and '%2' both have the test '%3', so they are not parts of one "
                                     "run; leave out the report of the other run")
                                 .arg(names[qsizetype(owner)], names[qsizetype(at)], result.name)};
        }
    }
    return {};
}

} // namespace

Expected<Report> mergeReports(std::vector<Report> reports, const QStringList& names) {
    for (const auto check : {checkShards, checkCopies, checkOverlap}) {
        if (const Status valid = check(reports, names); !valid)
            return valid.error();
    }
    Report merged;
    QStringList outputs;
    QStringList errors;
    for (Report& report : reports) {
        if (const auto failure = runFailure(report))
            errors += failure->isEmpty() ? "A run failed without saying why." : *failure;
        if (!report.runOutput.isEmpty())
            outputs += report.runOutput;
        if (report.start)
            merged.start = std::min(merged.start.value_or(*report.start), *report.start);
        merged.finish = std::max(merged.finish, report.finish);
        merged.results.insert(merged.results.end(), std::make_move_iterator(report.results.begin()),
                              std::make_move_iterator(report.results.end()));
        report = {};
    }
    merged.runOutput = outputs.join('\n');
    if (!errors.isEmpty())
        merged.runError = errors.join('\n');
    return merged;
}

} // namespace atlas
