#pragma once

#include "core/base/json.h"
#include "core/results/report.h"
#include "tests/support/program.h"

#include <QTemporaryDir>

/// QCOMPARE cannot print a Json.
#define COMPARE_JSON(actual, ...) QCOMPARE(atlas::jsonText(actual), atlas::jsonText(__VA_ARGS__))

namespace atlas::test {

/// One of tests/assemblies, copied under a path with spaces and accents, with a temp folder, a cache and
/// an install of its own.
class Rig {
public:
    explicit Rig(const QString& name);

    QString path(const QString& relative) const { return root_.filePath("dé jà vu/" + relative); }
    QString assembly() const { return path("bin/" + name_ + ".dll"); }

    /// `atlas run ASSEMBLY arguments`.
    Finished run(const QStringList& arguments) const;
    void start(QProcess& process, const QStringList& arguments) const;

    /// A line for each living process that descends from this rig's runs.
    QStringList survivors() const;
    /// The workers' folders in this rig's temp folder.
    QStringList scratchFolders() const;

    Environment environment;

private:
    QString name_;
    QTemporaryDir root_;
};

/// Sorted "PASS name" lines, without class tags, durations or skip reasons.
QStringList verdicts(const Finished& run);
QStringList verdicts(const Report& report);
/// The indented lines under the first result line that contains `name`.
QString detailsOf(const Finished& run, const QString& name);
/// Durations as "T", and speedups as "S".
QString withoutTimes(QString text);
/// Each line of stdout, parsed.
std::vector<Json> eventsOf(const Finished& run);

} // namespace atlas::test
