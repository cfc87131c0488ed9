#include "core/trx/trx_reader.h"

#include "core/base/concurrent.h"
#include "core/trx/trx_document.h"
#include "core/trx/trx_values.h"

#include <QDir>
#include <QHash>
#include <QUuid>

namespace atlas {
namespace {

/// Collects the results of a report's pieces, and gives them their definitions, which may come before or
/// after.
class ResultReader {
public:
    ResultReader(TrxDetail detail, qint64 fileSize) : detail_(detail) {
        constexpr qint64 leastUsualSize = 800;
        constexpr qint64 mostReserved = 200'000;
        results_.reserve(size_t(std::min(fileSize / leastUsualSize, mostReserved)));
    }

    void readDefinitions(pugi::xml_node list) {
        if (definitions_.isEmpty())
            definitions_.reserve(qsizetype(results_.size()));
        for (const pugi::xml_node test : list.children()) {
            const pugi::xml_node method = childNamed(test, "TestMethod");
            const std::string_view type = method.attribute("className").value();
            Definition definition{.className = shared(type.substr(0, type.find(',')))};
            if (detail_ == TrxDetail::Everything) {
                definition.method = shared(method.attribute("name").value());
                definition.assembly =
                    shared(method.attribute("codeBase").as_string(test.attribute("storage").value()));
            }
            if (const pugi::xml_attribute id = test.attribute("id"))
                definitions_.emplace(idOf(id), std::move(definition));
        }
    }

    void readResults(pugi::xml_node list) {
        for (const pugi::xml_node element : list.children()) {
            if (const pugi::xml_attribute name = element.attribute("testName")) {
                results_.push_back(resultOf(element, name));
                testIds_.push_back(idOf(element.attribute("testId")));
            }
            readResults(childNamed(element, "InnerResults"));
        }
    }

    std::vector<TestResult> takeResults() {
        for (size_t at = 0; at < results_.size(); ++at) {
            Definition definition = definitions_.value(testIds_[at]);
            results_[at].className = std::move(definition.className);
            results_[at].method = std::move(definition.method);
            results_[at].assembly = std::move(definition.assembly);
        }
        return std::move(results_);
    }

private:
    struct Definition {
        QString className;
        QString method;
        QString assembly;
    };

    /// An id that is no GUID is hashed into one.
    static QUuid idOf(pugi::xml_attribute id) {
        const QUuid guid = QUuid::fromString(QLatin1String(id.value()));
        return guid.isNull() && id ? QUuid::createUuidV5({}, QByteArray(id.value())) : guid;
    }

    /// One copy of a text that many tests have.
    QString shared(std::string_view text) {
        const QByteArray bytes = QByteArray::fromRawData(text.data(), qsizetype(text.size()));
        if (const auto known = texts_.constFind(bytes); known != texts_.constEnd())
            return *known;
        return *texts_.insert(QByteArray(text.data(), bytes.size()), QString::fromUtf8(bytes).trimmed());
    }

    TestResult resultOf(pugi::xml_node element, pugi::xml_attribute name) const {
        const pugi::xml_node output = childNamed(element, "Output");
        const pugi::xml_node error = childNamed(output, "ErrorInfo");
        TestResult result{.name = QString::fromUtf8(name.value()),
                          .outcome = parseTrxOutcome(element.attribute("outcome").value()),
                          .duration = parseTimeSpan(element.attribute("duration").value()),
                          .message = textOf(childNamed(error, "Message"))};
        if (const pugi::xml_node text = childNamed(output, "StdOut"); text && detail_ != TrxDetail::Outcomes)
            result.output = textOf(text);
        if (detail_ != TrxDetail::Everything)
            return result;
        result.stack = textOf(childNamed(error, "StackTrace"));
        result.start = parseTimestamp(element.attribute("startTime").value());
        result.end = parseTimestamp(element.attribute("endTime").value());
        // Other producers' attachments are relative to a folder of theirs, and are not server logs.
        const QString file =
            childNamed(childNamed(element, "ResultFiles"), "ResultFile").attribute("path").value();
        if (!file.isEmpty() && QDir::isAbsolutePath(file))
            result.serverLog = file;
        return result;
    }

    const TrxDetail detail_;
    std::vector<TestResult> results_;
    std::vector<QUuid> testIds_;
    QHash<QUuid, Definition> definitions_;
    QHash<QByteArray, QString> texts_;
};

/// xUnit's adapter and Microsoft.Testing.Platform log an error of the run for an ordinary failed test too.
bool onlyRepeatsAFailure(const QString& text) {
    return text.trimmed().endsWith("[FAIL]") || text.startsWith("Exit code indicates failure: '2'");
}

std::optional<QString> runErrorOf(pugi::xml_node summary, bool aResultFailed) {
    const QString outcome = QString(summary.attribute("outcome").value()).trimmed().toLower();
    if (outcome != "failed" && outcome != "error" && outcome != "aborted" && outcome != "timeout")
        return std::nullopt;
    QStringList errors;
    QStringList remarks;
    for (const pugi::xml_node info : childNamed(summary, "RunInfos").children()) {
        const QString text = textOf(childNamed(info, "Text"));
        if (info.type() != pugi::node_element || (aResultFailed && onlyRepeatsAFailure(text)))
            continue;
        (parseTrxOutcome(info.attribute("outcome").value()) == Outcome::Failed ? errors : remarks) += text;
    }
    if (aResultFailed && errors.isEmpty() && outcome != "aborted")
        return std::nullopt;
    return (errors.isEmpty() ? remarks : errors).join('\n');
}

} // namespace

Expected<Report> parseTrx(QIODevice& input, TrxDetail detail) {
    Report report;
    ResultReader reader(detail, input.size());
    pugi::xml_document summary;
    const Status read = readTrxPieces(input, [&](pugi::xml_node run) {
        if (const pugi::xml_attribute name = run.attribute("name"))
            report.shard = shardInRunName(name.value());
        for (const pugi::xml_node section : run.children()) {
            const std::string_view name = localName(section);
            if (name == "Results") {
                reader.readResults(section);
            } else if (name == "TestDefinitions") {
                reader.readDefinitions(section);
            } else if (name == "ResultSummary") {
                summary.append_copy(section);
            } else if (name == "Times" && detail == TrxDetail::Everything) {
                report.start = parseTimestamp(section.attribute("start").value());
                report.finish = parseTimestamp(section.attribute("finish").value());
            }
        }
    });
    if (!read)
        return read.error();
    report.results = reader.takeResults();
    report.runError = runErrorOf(summary.first_child(), countOutcomes(report.results).failed > 0);
    if (detail == TrxDetail::Everything)
        report.runOutput = textOf(childNamed(childNamed(summary.first_child(), "Output"), "StdOut"));
    return report;
}

Expected<Report> readTrx(const QString& path, TrxDetail detail) {
    QFile file(path);
    auto report = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)
                      ? parseTrx(file, detail)
                      : Error{QFileInfo(path).isDir() ? "it is a folder" : file.errorString()};
    if (!report)
        return Error{QString("cannot read '%1': %2").arg(path, report.error().message)};
    return report;
}

Expected<std::vector<Report>> readTrxFiles(const QStringList& paths, TrxDetail detail) {
    struct Job {
        QString path;
        Expected<Report> report;
    };
    std::vector<Job> jobs;
    for (const QString& path : paths)
        jobs.push_back({path});
    // Pipes go at once too, since one writer may feed them in any order.
    const bool large = std::ranges::any_of(paths, [](const QString& path) {
        const QFileInfo file(path);
        return !file.isFile() || file.size() > (256 << 10);
    });
    forEachItem(jobs, large, [detail](Job& job) { job.report = readTrx(job.path, detail); });
    std::vector<Report> reports;
    for (Job& job : jobs) {
        if (!job.report)
            return job.report.error();
        reports.push_back(std::move(*job.report));
    }
    return reports;
}

} // namespace atlas
