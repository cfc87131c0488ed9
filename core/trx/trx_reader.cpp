#include "core/trx/trx_reader.h"

#include "core/trx/trx_document.h"
#include "core/trx/trx_values.h"

#include <QDir>
#include <QHash>
#include <QtConcurrentMap>

namespace atlas {
namespace {

/// Turns a document's elements into results. Each element is removed once read, so that the results take
/// over its memory.
class ResultReader {
public:
    ResultReader(std::vector<TestResult>& results, TrxDetail detail) : results_(results), detail_(detail) {}

    void readDefinitions(pugi::xml_node section) {
        const auto count = std::distance(section.begin(), section.end());
        definitions_.reserve(definitions_.size() + count);
        results_.reserve(size_t(definitions_.capacity()));
        while (const pugi::xml_node test = section.first_child()) {
            const pugi::xml_node method = childNamed(test, "TestMethod");
            const std::string_view type = method.attribute("className").value();
            Definition definition{.className = shared(type.substr(0, type.find(',')))};
            if (detail_ == TrxDetail::Everything) {
                definition.method = shared(method.attribute("name").value());
                definition.assembly =
                    shared(method.attribute("codeBase").as_string(test.attribute("storage").value()));
            }
            if (const QByteArray id = idOf(test.attribute("id")); !id.isEmpty())
                definitions_.emplace(id, std::move(definition));
            section.remove_child(test);
        }
    }

    void readResults(pugi::xml_node section) {
        while (const pugi::xml_node element = section.first_child()) {
            if (const pugi::xml_attribute name = element.attribute("testName"))
                results_.push_back(resultOf(element, name));
            readResults(childNamed(element, "InnerResults"));
            section.remove_child(element);
        }
    }

private:
    struct Definition {
        QString className;
        QString method;
        QString assembly;
    };

    static QByteArray idOf(pugi::xml_attribute guid) { return QByteArray(guid.value()).toLower(); }

    /// One copy of a text that many tests have. The key lives on in the file's bytes.
    QString shared(std::string_view text) {
        QString& known = texts_[text];
        if (known.isEmpty())
            known = QString::fromUtf8(text.data(), qsizetype(text.size())).trimmed();
        return known;
    }

    TestResult resultOf(pugi::xml_node element, pugi::xml_attribute name) const {
        Definition definition = definitions_.value(idOf(element.attribute("testId")));
        const pugi::xml_node output = childNamed(element, "Output");
        const pugi::xml_node error = childNamed(output, "ErrorInfo");
        TestResult result{.name = QString::fromUtf8(name.value()),
                          .className = std::move(definition.className),
                          .method = std::move(definition.method),
                          .assembly = std::move(definition.assembly),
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
        if (QDir::isAbsolutePath(file))
            result.serverLog = file;
        return result;
    }

    std::vector<TestResult>& results_;
    const TrxDetail detail_;
    QHash<QByteArray, Definition> definitions_;
    std::unordered_map<std::string_view, QString> texts_;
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

Expected<Report> parseTrx(QByteArray bytes, TrxDetail detail) {
    pugi::xml_document document;
    auto root = loadTrxDocument(document, bytes);
    if (!root)
        return root.error();
    root->remove_child(childNamed(*root, "TestEntries"));

    Report report;
    ResultReader reader(report.results, detail);
    for (const pugi::xml_node section : root->children()) {
        if (localName(section) == "TestDefinitions")
            reader.readDefinitions(section);
    }
    for (const pugi::xml_node section : root->children()) {
        if (localName(section) == "Results")
            reader.readResults(section);
    }
    const pugi::xml_node summary = childNamed(*root, "ResultSummary");
    report.runError = runErrorOf(summary, countOutcomes(report.results).failed > 0);
    report.shard = shardInRunName(root->attribute("name").value());
    if (detail == TrxDetail::Everything) {
        const pugi::xml_node times = childNamed(*root, "Times");
        report.start = parseTimestamp(times.attribute("start").value());
        report.finish = parseTimestamp(times.attribute("finish").value());
        report.runOutput = textOf(childNamed(childNamed(summary, "Output"), "StdOut"));
    }
    return report;
}

Expected<Report> readTrx(const QString& path, TrxDetail detail) {
    auto bytes = readTrxBytes(path);
    auto report = bytes ? parseTrx(std::move(*bytes), detail) : bytes.error();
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
    QtConcurrent::blockingMap(jobs, [detail](Job& job) { job.report = readTrx(job.path, detail); });
    std::vector<Report> reports;
    for (Job& job : jobs) {
        if (!job.report)
            return job.report.error();
        reports.push_back(std::move(*job.report));
    }
    return reports;
}

} // namespace atlas
