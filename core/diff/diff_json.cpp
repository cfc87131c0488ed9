#include "core/diff/diff_formats.h"
#include "core/report/json_stream.h"

namespace atlas {
namespace {

const char* bucketKey(Bucket bucket) {
    constexpr std::array keys{"newFailures", "fixed", "vanished", "new", "stillFailing", "durationShifts"};
    return keys.at(size_t(bucket));
}

Json sideJson(const QString& path, const DiffSide& side) {
    Json json{{"path", path}, {"tests", side.tests}};
    if (side.aborted)
        json["aborted"] = true;
    return json;
}

/// With room for its members, since an ordered object copies them each time it grows.
Json objectFor(size_t members) {
    Json json = Json::object();
    json.get_ref<Json::object_t&>().reserve(members);
    return json;
}

Json withRows(Json json, const DiffEntry& entry) {
    if (entry.differsInRows()) {
        json["baselineRows"] = countsJson(entry.baselineRows);
        json["candidateRows"] = countsJson(entry.candidateRows);
    }
    return json;
}

Json entryJson(const DiffEntry& entry) {
    Json json = objectFor(4);
    json["test"] = entry.name;
    if (entry.bucket == Bucket::NewFailure || entry.bucket == Bucket::Vanished)
        json["baseline"] = presenceName(outcomeOf(entry.baseline));
    if (entry.bucket == Bucket::NewFailure && !entry.candidate->message.isEmpty())
        json["message"] = entry.candidate->message;
    if (entry.bucket == Bucket::New)
        json["outcome"] = outcomeName(entry.candidate->outcome);
    if (entry.bucket == Bucket::DurationShift) {
        json["baselineMs"] = millisecondsJson(entry.baseline->duration);
        json["candidateMs"] = millisecondsJson(entry.candidate->duration);
        json["direction"] = entry.shift()->direction();
    }
    if (entry.bucket == Bucket::NewFailure || entry.bucket == Bucket::Vanished)
        return withRows(std::move(json), entry);
    return json;
}

Json resultJson(const std::optional<TestResult>& result) {
    if (!result)
        return {};
    Json json = objectFor(2);
    json["outcome"] = outcomeName(result->outcome);
    json["durationMs"] = millisecondsJson(result->duration);
    return json;
}

Json testJson(const DiffEntry& entry) {
    Json json = objectFor(5);
    json["test"] = entry.name;
    json["baseline"] = resultJson(entry.baseline);
    json["candidate"] = resultJson(entry.candidate);
    if (entry.candidate && entry.candidate->output)
        json["stdout"] = *entry.candidate->output;
    if (entry.baseline && entry.baseline->output)
        json["baselineStdout"] = *entry.baseline->output;
    return json;
}

} // namespace

void writeDiffJson(const Diff& diff, const DiffFormat& format,
                   const std::function<void(const QByteArray&)>& write) {
    Json counts;
    for (const Bucket bucket : changeBuckets)
        counts[bucketKey(bucket)] = diff.count(bucket);
    JsonStream json(write);
    json.member("v", 1);
    json.member("baseline", sideJson(format.baselinePath, diff.baseline));
    json.member("candidate", sideJson(format.candidatePath, diff.candidate));
    json.member("counts", counts);
    json.member("regressions", diff.regressions() > 0);
    json.member("exitCode", diffPasses(diff, format) ? 0 : 1);
    for (const Bucket bucket : changeBuckets) {
        json.array(bucketKey(bucket));
        for (const DiffEntry& entry : diff.entries) {
            if (entry.bucket == bucket)
                json.element(entryJson(entry));
        }
    }
    if (format.symmetric) {
        json.member("symmetric", diff.symmetric());
        json.array("differences");
        for (const DiffEntry& entry : diff.entries) {
            if (entry.differs())
                json.element(withRows({{"test", entry.name},
                                       {"baseline", presenceName(outcomeOf(entry.baseline))},
                                       {"candidate", presenceName(outcomeOf(entry.candidate))}},
                                      entry));
        }
    }
    if (format.allTests) {
        json.array("tests");
        for (const DiffEntry& entry : diff.entries)
            json.element(testJson(entry));
    }
    json.finish();
}

} // namespace atlas
