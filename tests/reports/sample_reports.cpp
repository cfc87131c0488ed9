#include "tests/reports/sample_reports.h"

#include "core/base/json.h"
#include "core/trx/trx_writer.h"

namespace atlas::test {

QString ReportFolder::trx(const QString& name, const Report& report) const {
    if (const Status written = writeTrx(report, path(name)); !written)
        qFatal("%s", qPrintable(written.error().message));
    return path(name);
}

Report reportOf(const QString& words) {
    Report report;
    for (const QString& word : words.split(' ', Qt::SkipEmptyParts)) {
        const Outcome outcome = word.back() == 'p'   ? Outcome::Passed
                                : word.back() == 'f' ? Outcome::Failed
                                                     : Outcome::Skipped;
        report.results.push_back({.name = word.chopped(2), .outcome = outcome});
    }
    return report;
}

QByteArray testRun(const QByteArray& content) {
    return "<TestRun xmlns='http://microsoft.com/schemas/VisualStudio/TeamTest/2010'>" + content +
           "</TestRun>";
}

QString compactJson(const QString& text) {
    return QString::fromStdString(Json::parse(text.toStdString(), nullptr, false).dump());
}

} // namespace atlas::test
