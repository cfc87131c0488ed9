#include "core/diff/diff_formats.h"
#include "core/history/run_file.h"
#include "core/history/stratum_import.h"
#include "core/history/trends.h"
#include "core/installs/catalog.h"
#include "core/parity/parity_formats.h"
#include "core/process/frame_reader.h"
#include "core/trx/trx_reader.h"
#include "core/trx/trx_values.h"
#include "core/where/where.h"

#include <QBuffer>
#include <QTemporaryFile>

#include <map>

namespace atlas {
namespace {

void require(bool property, const char* what) {
    if (!property)
        qFatal("broken: %s", what);
}

QString fileHolding(const QByteArray& bytes) {
    static QTemporaryFile file;
    require((file.isOpen() || file.open()) && file.seek(0) && file.write(bytes) == bytes.size() &&
                file.resize(bytes.size()),
            "the scratch file can be written");
    return file.fileName();
}

void fuzzWhere(const QByteArray& bytes) {
    const Scenario scenario{"Ns.Chests.Opens(x: 1)", "Ns.Chests", "Opens", {{"Category", "Slow"}}};
    const QString text = QString::fromUtf8(bytes);
    const auto where = parseWhere(text);
    if (!where)
        return require(where.error().message.contains("position"), "an error has a position");
    if (const auto wrapped = parseWhere('(' + text + ')'))
        require((*wrapped)(scenario) == (*where)(scenario), "parentheses change nothing");
}

void fuzzTimes(const QByteArray& bytes) {
    if (const auto span = parseTimeSpan(bytes.toStdString()))
        require(parseTimeSpan(formatTimeSpan(*span).toStdString()) == span, "a duration is read back");
    if (const auto time = parseTimestamp(QString::fromUtf8(bytes)))
        require(parseTimestamp(formatTimestamp(*time)) == time, "a timestamp is read back");
}

void fuzzTrx(const QByteArray& bytes) {
    // Spaces in front move the end of the reader's first piece into the document.
    QByteArray padded = QByteArray((96 << 10) - bytes.size() / 2, ' ') + bytes;
    QByteArray plain = "    " + bytes;
    std::vector<Report> reports;
    for (QByteArray* text : {&plain, &padded}) {
        QBuffer input(text);
        input.open(QIODevice::ReadOnly);
        if (auto report = parseTrx(input))
            reports.push_back(std::move(*report));
    }
    require(reports.size() != 1, "pieces do not change what is accepted");
    if (reports.empty())
        return;
    const Diff diff = diffReports(reports[0], reports[1]);
    require(diff.differences() == 0 && reports[0].results.size() == reports[1].results.size(),
            "pieces do not change the results");
    QByteArray json;
    writeDiffJson(diff, {.allTests = true}, [&json](const QByteArray& piece) { json += piece; });
    require(Json::accept(json.toStdString()), "diff prints JSON");
    const Parity parity = compareInstalls({{"a", reports[0]}, {"b", {}}});
    require(!parity.holds() && !parityMarkdown(parity).isEmpty(), "an empty install breaks parity");
}

void fuzzExpectations(const QByteArray& bytes) {
    const auto entries = parseExpectations(QString::fromUtf8(bytes));
    if (!entries)
        return require(entries.error().message.startsWith("line "), "an error has a line");
    const Report passing{.results = {{.name = "A", .outcome = Outcome::Passed}, {.name = "B"}}};
    const Report failing{.results = {{.name = "A"}, {.name = "B"}}};
    const Parity parity = compareInstalls({{"vanilla", passing}, {"fork", failing}}, {*entries});
    require(!parity.holds(), "nothing excuses a failure on every install");
    require(Json::accept(parityJson(parity).toStdString()), "parity prints JSON");
}

void fuzzImport(const QByteArray& bytes) {
    const auto runs = readStratumHistory(fileHolding(bytes), defaultLane);
    if (!runs)
        return;
    for (const RecordedRun& run : *runs)
        require(bool(readRunFile(fileHolding(runFileText(run)))),
                "what is imported can be read from the store");
    require(trendsByLane(*runs).size() == (runs->empty() ? 0U : 1U), "one lane has one set of trends");
}

void fuzzFrames(const QByteArray& bytes) {
    FrameReader whole;
    FrameReader bytewise;
    std::vector<QStringList> frames;
    for (const char& byte : bytes) {
        for (QStringList& frame : bytewise.feed({&byte, 1}))
            frames.push_back(std::move(frame));
    }
    require(whole.feed(bytes) == frames && whole.failed() == bytewise.failed(), "pieces change no frame");
}

void fuzzCatalog(const QByteArray& bytes) {
    for (const char* version : {"1.22.3", "1.22.4"}) {
        const auto archive = findInCatalog(bytes, QUrl("https://a.test/all.json"), version, "linuxserver");
        if (!archive) {
            require(archive.error().message.contains("a.test/all.json"), "an error names the catalog");
            continue;
        }
        require(QByteArray::fromHex(archive->md5).size() == 16, "there is a checksum");
        require(!archive->mirrors.isEmpty(), "there is a mirror");
        for (const QUrl& mirror : archive->mirrors)
            require(mirror.toEncoded().startsWith("https://"), "https leads only to https");
    }
}

} // namespace
} // namespace atlas

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    using namespace atlas;
    static const auto target = std::map<QByteArray, void (*)(const QByteArray&)>{
        {"where", fuzzWhere},    {"times", fuzzTimes},
        {"trx", fuzzTrx},        {"expectations", fuzzExpectations},
        {"import", fuzzImport},  {"frames", fuzzFrames},
        {"catalog", fuzzCatalog}}.at(qgetenv("ATLAS_FUZZ_TARGET"));
    target(QByteArray(data, qsizetype(size)));
    return 0;
}
