#include "gui/session/archive.h"

#include "core/base/files.h"
#include "core/base/product.h"
#include "core/history/store.h"
#include "core/state/run_reports.h"
#include "core/trx/trx_writer.h"

#include <QCryptographicHash>
#include <QDir>
#include <QUrl>

namespace atlas::gui {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(NamedPicks, suites, everything, classes)

namespace {

constexpr auto runIdFormat = "yyyyMMdd-HHmmss-zzz";

} // namespace

Archive::Archive(const QString& assembly)
    : folder_(userDataFolder() + "/window/" + QFileInfo(assembly).completeBaseName().left(60) + '-' +
              QCryptographicHash::hash(assembly.toUtf8(), QCryptographicHash::Sha1).toHex().left(12)) {}

QString Archive::ownerAmong(std::vector<BuiltSuite> suites) {
    std::ranges::stable_sort(suites, std::greater(), &BuiltSuite::hasHarness);
    const auto used = std::ranges::find_if(suites, [](const BuiltSuite& suite) {
        return QFileInfo::exists(Archive(suite.assembly).folder_ + "/runs");
    });
    return (used != suites.end() ? *used : suites.front()).assembly;
}

LastRun Archive::readLastRun() const {
    const auto json = readJsonFile(folder_ + "/last-run.json");
    try {
        if (!json)
            return {};
        LastRun run{.timeline = Timeline::fromJson(json->at("timeline"))};
        if (json->contains("picks"))
            run.picks = json->at("picks").get<NamedPicks>();
        return run;
    } catch (const JsonInput::exception&) {
        return {};
    }
}

Status Archive::keepLastRun(const LastRun& run) const {
    Json json{{"timeline", run.timeline.toJson()}};
    if (run.picks)
        json["picks"] = Json(JsonInput(*run.picks));
    return writeFile(folder_ + "/last-run.json", jsonText(json));
}

// A report's name says what a list shows of it: DATE+PASSED+FAILED+SKIPPED+INSTALL[+part].trx.
std::vector<ArchivedRun> Archive::runs() const {
    std::vector<ArchivedRun> runs;
    for (const QFileInfo& file :
         QDir(folder_ + "/runs").entryInfoList({"*.trx"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const QStringList parts = file.completeBaseName().split('+');
        QDateTime date = QDateTime::fromString(parts.first(), runIdFormat);
        date.setTimeSpec(Qt::UTC);
        if (parts.size() >= 5 && date.isValid()) {
            runs.push_back({file.filePath(),
                            date.toLocalTime(),
                            QUrl::fromPercentEncoding(parts[4].toLatin1()),
                            {parts[1].toInt(), parts[2].toInt(), parts[3].toInt()},
                            parts.value(5) == "part"});
        }
    }
    return runs;
}

Status Archive::addReports(const RunState& result, bool partial) const {
    QDateTime date = QDateTime::currentDateTimeUtc();
    for (int install = 0; install < result.installNames().size(); ++install) {
        const Report report = reportOf(result, install, result.round());
        const Counts counts = countOutcomes(report.results);
        date = date.addMSecs(1); // Keeps the installs of one run in order.
        const QStringList parts{date.toString(runIdFormat), QString::number(counts.passed),
                                QString::number(counts.failed), QString::number(counts.skipped),
                                QUrl::toPercentEncoding(result.installNames()[install].left(20))};
        if (Status written =
                writeTrx(report, folder_ + "/runs/" + parts.join('+') + (partial ? "+part.trx" : ".trx"));
            !written)
            return written;
    }
    const std::vector<ArchivedRun> all = runs();
    for (size_t index = keptReports; index < all.size(); ++index)
        QFile::remove(all[index].file);
    return {};
}

Status Archive::addToHistory(const RunState& result, const QString& expectationsFile,
                             const QStringList& inputs, bool partial) const {
    std::vector<NamedReport> reports;
    for (const QString& name : result.installNames())
        reports.push_back({name, reportOf(result, int(reports.size()), result.round())});
    // A file that cannot be read, which the window shows, excuses nothing.
    const auto expectations = readExpectations(reports.size() > 1 ? expectationsFile : QString());
    const Parity parity =
        compareInstalls(std::move(reports), {expectations ? *expectations : std::vector<Expectation>()});
    RecordedRun run = recordRun(parity, QDateTime::currentDateTimeUtc().toString(runIdFormat));
    run.partial = partial;
    for (size_t install = 0; install < run.installs.size(); ++install)
        run.installs[install].inputs = inputs[qsizetype(install)];
    return addRun(historyStore(), run, keptHistory);
}

} // namespace atlas::gui
