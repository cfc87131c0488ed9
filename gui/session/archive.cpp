#include "gui/session/archive.h"

#include "core/base/product.h"
#include "core/history/store.h"
#include "core/state/run_reports.h"
#include "core/trx/trx_writer.h"
#include "gui/session/snapshot_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QUrl>

namespace atlas::gui {
namespace {

constexpr auto runIdFormat = "yyyyMMdd-HHmmss-zzz";

} // namespace

Archive::Archive(const QString& assembly)
    : folder_(userDataFolder() + "/window/" + QFileInfo(assembly).completeBaseName().left(60) + '-' +
              QCryptographicHash::hash(assembly.toUtf8(), QCryptographicHash::Sha1).toHex().left(12)) {}

Snapshot Archive::readResults() const {
    return readSnapshot(folder_ + "/results.json");
}

Status Archive::keepResults(const Snapshot& snapshot) const {
    return writeSnapshot(withLaterResults(snapshot, readResults()), folder_ + "/results.json");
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

Status Archive::addReports(const RunState& result) const {
    QDateTime date = QDateTime::currentDateTimeUtc();
    for (int install = 0; install < result.installNames().size(); ++install) {
        const Report report = reportOf(result, install);
        const Counts counts = countOutcomes(report.results);
        date = date.addMSecs(1); // Keeps the installs of one run in order.
        const QStringList parts{date.toString(runIdFormat), QString::number(counts.passed),
                                QString::number(counts.failed), QString::number(counts.skipped),
                                QUrl::toPercentEncoding(result.installNames()[install].left(20))};
        if (Status written = writeTrx(report, folder_ + "/runs/" + parts.join('+') + ".trx"); !written)
            return written;
    }
    const std::vector<ArchivedRun> all = runs();
    for (size_t index = keptReports; index < all.size(); ++index)
        QFile::remove(all[index].file);
    return {};
}

Status Archive::addToHistory(const Parity& parity) const {
    const QString id = QDateTime::currentDateTimeUtc().toString(runIdFormat);
    return addRun(historyStore(), recordRun(parity, id), keptHistory);
}

} // namespace atlas::gui
