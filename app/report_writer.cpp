#include "app/report_writer.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/report/junit_writer.h"
#include "core/run/artifacts.h"
#include "core/state/run_reports.h"

#include <QDir>

namespace atlas {

void ReportWriter::write(const QString& option, const QString& label, const Writer& writer,
                         const QString& suffix) {
    if (!arguments_.has(option))
        return;
    const QString path = absolutePath(arguments_.value(option) + suffix);
    if (const Status written = writer(path); !written) {
        console_.complain(written.error().message);
        allWritten_ = false;
        return;
    }
    const QString line = label + " written to " + visibleLine(QDir::toNativeSeparators(path)) + '\n';
    quietly_ ? console_.printError(line) : console_.print(line);
}

void ReportWriter::writeWorkerFiles(const RunState& run) {
    write("junit", "JUnit report",
          [&](const QString& path) { return writeJunit(combinedReport(run), path); });
    if (std::ranges::any_of(run.attempts(), &Attempt::isRed))
        write("artifacts", "Logs of failed classes",
              [&](const QString& path) { return collectArtifacts(run, path); });
}

} // namespace atlas
