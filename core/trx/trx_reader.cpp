#include "core/trx/trx_reader.h"

#include "core/base/concurrent.h"
#include "core/trx/trx_document.h"
#include "core/trx/trx_summary.h"
#include "core/trx/trx_values.h"

#include <QDir>
#include <QHash>
#include <QUuid>

#include <unordered_map>

namespace atlas {
namespace {

/// A type's name up to its first comma. .NET writes a comma that is part of the name as "\,".
std::string_view withoutAssembly(std::string_view type) {
    size_t comma = type.find(',');
    while (comma != std::string_view::npos && comma > 0 && type[comma - 1] == '\\')
        comma = type.find(',', comma + 1);
    return type.substr(0, comma);
}

/// Keeps one copy of each text, for those that many tests have.
class SharedTexts {
public:
    const QString& of(std::string_view text) {
        if (last_ != texts_.end() && last_->first == text)
            return last_->second;
        last_ = texts_.find(text);
        if (last_ == texts_.end())
            last_ =
                texts_.emplace(text, QString::fromUtf8(text.data(), qsizetype(text.size())).trimmed()).first;
        return last_->second;
    }

private:
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };
    using Texts = std::unordered_map<std::string, QString, Hash, std::equal_to<>>;

    Texts texts_;
    Texts::iterator last_ = texts_.end();
};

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
            const pugi::xml_attribute codeBase = method.attribute("codeBase");
            const std::string_view path =
                (*codeBase.value() != 0 ? codeBase : test.attribute("storage")).value();
            Definition definition{.className = classes_.of(withoutAssembly(type)),
                                  .assembly = assemblies_.of(path)};
            if (detail_ == TrxDetail::Everything)
                definition.method = methods_.of(method.attribute("name").value());
            if (const pugi::xml_attribute id = test.attribute("id"))
                definitions_.emplace(idOf(id), std::move(definition));
        }
    }

    void readResults(pugi::xml_node list) {
        for (const pugi::xml_node element : list.children()) {
            // Each search goes on from the last, and so is short when the attributes are in the usual order.
            pugi::xml_attribute next;
            const pugi::xml_attribute id = element.attribute("testId", next);
            if (const pugi::xml_attribute name = element.attribute("testName", next)) {
                TestResult& result = results_.emplace_back();
                result.testId = idOf(id);
                result.name = QString::fromUtf8(name.value());
                result.duration = parseTimeSpan(element.attribute("duration", next).value());
                result.outcome = parseTrxOutcome(element.attribute("outcome", next).value());
                readDetails(element, result);
            }
            readResults(childNamed(element, "InnerResults"));
        }
    }

    std::vector<TestResult> takeResults() {
        for (TestResult& result : results_) {
            const auto definition = definitions_.constFind(result.testId);
            if (definition == definitions_.constEnd())
                continue;
            result.className = definition->className;
            result.method = definition->method;
            result.assembly = definition->assembly;
        }
        return std::move(results_);
    }

private:
    struct Definition {
        QString className;
        QString method;
        QString assembly;
    };

    /// An id that is no GUID is hashed into one. Results without an id share one, and so count as attempts.
    static QUuid idOf(pugi::xml_attribute id) {
        static const QUuid none = QUuid::createUuidV5({}, QByteArray("no id"));
        const QUuid guid = id ? QUuid::fromString(QLatin1String(id.value())) : none;
        return guid.isNull() ? QUuid::createUuidV5({}, QByteArray(id.value())) : guid;
    }

    void readDetails(pugi::xml_node element, TestResult& result) const {
        const pugi::xml_node output = childNamed(element, "Output");
        const pugi::xml_node error = childNamed(output, "ErrorInfo");
        if (error)
            result.message = textOf(childNamed(error, "Message"));
        if (const pugi::xml_node text = childNamed(output, "StdOut"); text && detail_ != TrxDetail::Outcomes)
            result.output = textOf(text);
        if (detail_ != TrxDetail::Everything)
            return;
        result.stack = textOf(childNamed(error, "StackTrace"));
        result.start = parseTimestamp(element.attribute("startTime").value());
        result.end = parseTimestamp(element.attribute("endTime").value());
        // Other producers' attachments are relative to a folder of theirs, and are not server logs.
        const QString file =
            childNamed(childNamed(element, "ResultFiles"), "ResultFile").attribute("path").value();
        if (!file.isEmpty() && QDir::isAbsolutePath(file))
            result.serverLog = file;
    }

    const TrxDetail detail_;
    std::vector<TestResult> results_;
    QHash<QUuid, Definition> definitions_;
    SharedTexts classes_;
    SharedTexts methods_;
    SharedTexts assemblies_;
};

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
    readRunError(summary.first_child(), report);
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
