#include "gui/session/archive.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/product.h"
#include "core/history/store.h"
#include "core/report/json_stream.h"
#include "core/trx/trx_writer.h"

#include <QCryptographicHash>
#include <QDir>
#include <QUrl>

namespace atlas::gui {
namespace {

constexpr int resultsVersion = 1;
constexpr auto runIdFormat = "yyyyMMdd-HHmmss-zzz";

const std::array<std::pair<State, const char*>, 5> savedStates{{{State::Passed, "passed"},
                                                                {State::Skipped, "skipped"},
                                                                {State::Failed, "failed"},
                                                                {State::Crashed, "crashed"},
                                                                {State::CutOff, "cut-off"}}};

Json entryJson(const Snapshot::Entry& entry) {
    const TestResult& result = *entry.result;
    return {
        {"class", result.className},
        {"scenario", entry.scenario},
        {"name", result.name},
        {"state", std::ranges::find(savedStates, entry.state, &std::pair<State, const char*>::first)->second},
        {"stale", entry.stale},
        {"ticks", result.duration.value_or(Duration()).count()},
        {"message", result.message},
        {"stack", result.stack},
        {"output", result.output.value_or(QString())}};
}

Snapshot::Entry entryFrom(const JsonInput& json) {
    State state = State::Failed;
    for (const auto& [saved, name] : savedStates)
        state = json.at("state") == name ? saved : state;
    const Outcome outcome = state == State::Passed    ? Outcome::Passed
                            : state == State::Skipped ? Outcome::Skipped
                                                      : Outcome::Failed;
    return {std::make_shared<TestResult>(TestResult{.name = json.at("name").get<QString>(),
                                                    .className = json.at("class").get<QString>(),
                                                    .outcome = outcome,
                                                    .duration = Duration(json.at("ticks").get<qint64>()),
                                                    .message = json.at("message").get<QString>(),
                                                    .stack = json.at("stack").get<QString>(),
                                                    .output = json.at("output").get<QString>()}),
            json.at("scenario").get<QString>(), state, json.at("stale").get<bool>()};
}

} // namespace

Archive::Archive(const QString& assembly)
    : folder_(userDataFolder() + "/window/" + QFileInfo(assembly).completeBaseName().left(60) + '-' +
              QCryptographicHash::hash(assembly.toUtf8(), QCryptographicHash::Sha1).toHex().left(12)) {}

Snapshot Archive::readResults() const {
    const auto json = readJsonFile(folder_ + "/results.json");
    try {
        if (!json || json->at("v") != resultsVersion)
            return {};
        Snapshot snapshot{.stamp = json->at("stamp").get<QString>().toUtf8()};
        for (const JsonInput& entry : json->at("results"))
            snapshot.entries.push_back(entryFrom(entry));
        for (const JsonInput& record : json->at("classes")) {
            snapshot.classes.insert(record.at("class").get<QString>(),
                                    {Duration(record.at("ticks").get<qint64>()),
                                     record.at("summary").get<QString>(), record.at("log").get<QString>()});
        }
        return snapshot;
    } catch (const JsonInput::exception&) {
        return {};
    }
}

Status Archive::writeResults(const Snapshot& snapshot) const {
    constexpr qsizetype keptLogTail = 100'000;
    return writeFile(folder_ + "/results.json", [&](QIODevice& file) {
        JsonStream stream([&file](const QByteArray& bytes) { file.write(bytes); });
        stream.member("v", resultsVersion);
        stream.member("stamp", QString::fromUtf8(snapshot.stamp));
        stream.array("results");
        for (const Snapshot::Entry& entry : snapshot.entries)
            stream.element(entryJson(entry));
        stream.array("classes");
        for (const auto& [name, record] : snapshot.classes.asKeyValueRange()) {
            if (record.wallClock) {
                stream.element({{"class", name},
                                {"ticks", record.wallClock->count()},
                                {"summary", record.isolationSummary},
                                {"log", record.log.right(keptLogTail)}});
            }
        }
        stream.finish();
        return true;
    });
}

// A report's name says what a list shows of it: DATE+PASSED+FAILED+SKIPPED+INSTALL.trx.
std::vector<ArchivedRun> Archive::runs() const {
    std::vector<ArchivedRun> runs;
    for (const QFileInfo& file :
         QDir(folder_ + "/runs").entryInfoList({"*.trx"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const QStringList parts = file.completeBaseName().split('+');
        QDateTime date = QDateTime::fromString(parts.first(), runIdFormat);
        date.setTimeSpec(Qt::UTC);
        if (parts.size() == 5 && date.isValid()) {
            runs.push_back({file.filePath(),
                            date.toLocalTime(),
                            QUrl::fromPercentEncoding(parts[4].toLatin1()),
                            {parts[1].toInt(), parts[2].toInt(), parts[3].toInt()}});
        }
    }
    return runs;
}

Status Archive::addReports(const std::vector<NamedReport>& reports) const {
    QDateTime date = QDateTime::currentDateTimeUtc();
    for (const auto& [install, report] : reports) {
        const Counts counts = countOutcomes(report.results);
        date = date.addMSecs(1); // Keeps the installs of one run in order.
        const QStringList parts{date.toString(runIdFormat), QString::number(counts.passed),
                                QString::number(counts.failed), QString::number(counts.skipped),
                                QUrl::toPercentEncoding(install.left(20))};
        if (Status written = writeTrx(report, folder_ + "/runs/" + parts.join('+') + ".trx"); !written)
            return written;
    }
    const std::vector<ArchivedRun> all = runs();
    for (size_t index = keptReports; index < all.size(); ++index)
        QFile::remove(all[index].file);
    return {};
}

Status Archive::addToHistory(std::vector<NamedReport> reports) const {
    const QString id = QDateTime::currentDateTimeUtc().toString(runIdFormat);
    return addRun(historyStore(), recordRun(compareInstalls(std::move(reports)), id), keptHistory);
}

} // namespace atlas::gui
