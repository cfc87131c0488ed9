#include "app/earlier_reports.h"

#include "core/base/files.h"
#include "core/report/junit_writer.h"
#include "core/report/markdown.h"
#include "core/trx/trx_writer.h"

#include <QDir>
#include <QRegularExpression>

namespace atlas {
namespace {

QString startOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(1000)) : QString();
}

} // namespace

EarlierReports::EarlierReports(const Arguments& arguments, const QStringList& trxPaths,
                               const QStringList& inputs) {
    const auto reportsAmong = [&inputs](QStringList paths, const QString& opening) {
        paths.removeIf([&](const QString& path) {
            const auto isThisFile = [&path](const QString& input) {
                return QFileInfo(input) == QFileInfo(path);
            };
            return !isReplacedByWriting(path) || std::ranges::any_of(inputs, isThisFile) ||
                   !startOf(path).contains(QRegularExpression(opening));
        });
        return paths;
    };
    trx_ = reportsAmong(trxPaths, "<TestRun ");
    junit_ = reportsAmong({arguments.value("junit")}, "<testsuites ");
    // Each of our summaries opens with its verdict's sign.
    markdown_ = reportsAmong({arguments.value("markdown")}, "^## [\u2705\u274C\u26A0]");
}

Expected<ExitCode> EarlierReports::replacedBy(const std::function<Expected<ExitCode>()>& work) const {
    retract("The run did not finish.");
    return retractedUnless(work());
}

Expected<ExitCode> EarlierReports::retractedUnless(Expected<ExitCode> outcome) const {
    if (!outcome && outcome.error().kind == Error::Kind::Input)
        retract("There are no results: " + outcome.error().message);
    return outcome;
}

/// A failure to write is not reported here, since the real report will meet it too.
void EarlierReports::retract(const QString& cause) const {
    const Report aborted{.runError = cause};
    for (const QString& path : trx_)
        std::ignore = writeTrx(aborted, path);
    for (const QString& path : junit_)
        std::ignore = writeJunit(aborted, path);
    for (const QString& path : markdown_)
        std::ignore = writeFile(path, ("## \u274C No result\n\n" + markdownLiteral(cause) + '\n').toUtf8());
}

QStringList parityReportsIn(const QString& folder) {
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.trx"}, QDir::Files)) {
        if (startOf(file.filePath()).contains(" on " + file.completeBaseName() + '"'))
            paths += file.filePath();
    }
    return paths;
}

Status checkReportPaths(const Arguments& arguments) {
    static const QRegularExpression projectFile(R"((\.(\w\wproj|sln[xf]?|dll|cs|fs|vb)|/atlas\.json)$)",
                                                QRegularExpression::CaseInsensitiveOption);
    QHash<QString, QString> optionByPath;
    for (const QString& option : QStringList{"trx", "junit", "markdown", "out"}) {
        if (!arguments.has(option))
            continue;
        const QString path = absolutePath(arguments.value(option));
        const bool replaced = isReplacedByWriting(path);
        if (replaced && path.contains(projectFile))
            return Error{QString("--%1 names the file to write, and would replace '%2'")
                             .arg(option, arguments.value(option))};
        if (optionByPath.contains(path) && (replaced || !QFileInfo::exists(path)))
            return Error{QString("--%1 and --%2 name the same file").arg(optionByPath[path], option)};
        optionByPath[path] = option;
    }
    return {};
}

} // namespace atlas
