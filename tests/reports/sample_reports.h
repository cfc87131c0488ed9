#pragma once

#include "core/results/report.h"
#include "tests/support/program.h"

#include <QTemporaryDir>

namespace atlas::test {

/// A folder for a test's reports.
class ReportFolder {
public:
    QString path(const QString& name) const { return folder_.filePath(name); }
    QString put(const QString& name, const QByteArray& bytes) const { return test::put(path(name), bytes); }
    /// Written by our writer.
    QString trx(const QString& name, const Report& report) const;

private:
    QTemporaryDir folder_;
};

/// From words such as "A:p B:f C:s": each a test's name, and whether it passed, failed or was skipped.
Report reportOf(const QString& words);

/// A TestRun around `content`.
QByteArray testRun(const QByteArray& content);

/// What `--json` printed, without its spacing.
QString compactJson(const QString& text);

} // namespace atlas::test
