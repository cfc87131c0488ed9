#include "app/earlier_reports.h"

#include "core/base/files.h"
#include "core/report/junit_writer.h"
#include "core/report/markdown.h"
#include "core/trx/trx_writer.h"

#include <QFileInfo>

namespace atlas {

EarlierReports::EarlierReports(const Arguments& arguments, const QStringList& trxPaths,
                               const QStringList& inputs) {
    const auto replaceable = [&inputs](QStringList paths) {
        paths.removeIf([&inputs](const QString& path) {
            return !isReplacedByWriting(path) || std::ranges::any_of(inputs, [&path](const QString& input) {
                return QFileInfo(input) == QFileInfo(path);
            });
        });
        return paths;
    };
    trx_ = replaceable(trxPaths);
    junit_ = replaceable({arguments.value("junit")});
    markdown_ = replaceable({arguments.value("markdown")});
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
        std::ignore = writeFile(path, ("## No result\n\n" + markdownLiteral(cause) + '\n').toUtf8());
}

} // namespace atlas
