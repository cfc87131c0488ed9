#include "core/history/dashboard.h"

#include "core/base/files.h"
#include "core/report/json_stream.h"

#include <QFile>
#include <QRegularExpression>

// Outside the namespace, as the macro requires.
static void initDashboardResource() {
    Q_INIT_RESOURCE(dashboard);
}

namespace atlas {
namespace {

QByteArray dashboardFile(const QString& name) {
    QFile file(":/dashboard/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The modules, each after those it imports, as one.
QByteArray dashboardScript() {
    QString script;
    for (const char* name :
         {"dom.js", "model.js", "chart.js", "verdict.js", "runs.js", "scenarios.js", "main.js"})
        script += QString::fromUtf8(dashboardFile(name));
    return script.remove(QRegularExpression("^import [^;]*;", QRegularExpression::MultilineOption)).toUtf8();
}

// resources/dashboard/model.js describes what follows.

Json runData(const RecordedRun& run) {
    Json data{{"id", run.id},
              {"date", toMilliseconds(run.date.time_since_epoch())},
              {"green", run.green},
              {"labels", Json::array()},
              {"installs", Json::array()}};
    for (const auto& [key, value] : run.labels.asKeyValueRange())
        data["labels"].push_back(Json::array({key, value}));
    for (size_t at = 0; at < run.installs.size(); ++at) {
        const Counts counts = run.counts(at);
        data["installs"].push_back({{"name", run.installs[at].name},
                                    {"problem", run.installs[at].problem},
                                    {"passed", counts.passed},
                                    {"failed", counts.failed},
                                    {"skipped", counts.skipped},
                                    {"ms", toMilliseconds(run.duration(at))}});
    }
    return data;
}

Json seriesData(const TrendSeries& series) {
    std::vector<std::array<int, 2>> spans;
    std::string outcomes;
    Json times = Json::array();
    std::map<QString, Json> metrics;
    std::map<std::string, QString> rows;
    for (const TrendPoint& point : series.points) {
        if (spans.empty() || spans.back()[0] + spans.back()[1] != point.run)
            spans.push_back({point.run, 0});
        ++spans.back()[1];
        outcomes += outcomeName(point.outcome).front().toLatin1();
        times.push_back(millisecondsJson(point.duration));
        if (point.rows)
            rows[std::to_string(point.run)] = countsText(*point.rows);
        for (const auto& [key, value] : point.metrics.asKeyValueRange())
            metrics[key].push_back(Json::array({point.run, value}));
    }
    Json data{{"spans", spans}, {"outcomes", outcomes}, {"metrics", Json::array()}};
    for (auto& [key, points] : metrics)
        data["metrics"].push_back(Json::array({key, std::move(points)}));
    if (!rows.empty())
        data["rows"] = rows;
    data["ms"] = std::move(times);
    return data;
}

void writeLaneData(JsonStream& json, const Trends& lane) {
    json.member("name", lane.lane);
    json.member("installs", std::vector<QString>(lane.installs.begin(), lane.installs.end()));
    json.array("runs");
    for (const RecordedRun& run : lane.runs)
        json.element(runData(run));
    json.array("scenarios");
    for (const ScenarioTrend& scenario : lane.scenarios) {
        Json data{{"name", scenario.name}, {"flips", scenario.flips()}};
        for (const TrendSeries& series : scenario.series)
            data["series"].push_back(seriesData(series));
        json.element(data);
    }
    json.finish();
}

} // namespace

Status writeDashboard(const std::vector<Trends>& lanes, const QString& title, const QString& path) {
    initDashboardResource();
    const QByteArray page = dashboardFile("page.html")
                                .replace("/*style*/", dashboardFile("style.css"))
                                .replace("/*script*/", dashboardScript());
    const qsizetype dataAt = page.indexOf("<!--lanes-->");
    return writeFile(path, [&](QIODevice& file) {
        bool whole = true;
        const auto put = [&](const QByteArray& bytes) { whole = whole && file.write(bytes) == bytes.size(); };
        put(page.left(dataAt).replace("<!--title-->", title.toHtmlEscaped().toUtf8()));
        for (const Trends& lane : lanes) {
            put(R"(<script type="application/json" class="lane">)");
            // Without a '<', nothing in a name can end the element.
            JsonStream json([&put](QByteArray piece) { put(piece.replace('<', "\\u003c")); });
            writeLaneData(json, lane);
            put("</script>\n");
        }
        put(page.mid(dataAt));
        return whole;
    });
}

} // namespace atlas
