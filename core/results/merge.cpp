#include "core/results/merge.h"

#include "core/results/run_failure.h"

#include <QMap>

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

} // namespace

Expected<Report> mergeReports(std::vector<Report> reports, const QStringList& names) {
    if (const Status complete = checkShards(reports, names); !complete)
        return complete.error();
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
