#include "core/history/store.h"
#include "tests/reports/sample_reports.h"
#include "tests/support/registry.h"

#include <QStandardPaths>
#include <QUrl>

using namespace atlas;
using namespace atlas::test;

class DashboardTest : public QObject {
    Q_OBJECT
    ReportFolder folder;
    const QString page = folder.path("site/index.html");
    const QString markup = "</script><!--<img src=x>";

    /// The page's main element, after its script has run and then `action`.
    QString shown(const QString& fragment, const QByteArray& action = {}) {
        const QByteArray driver = "<script type=\"module\">" + action + "</script></body>";
        const QString copy = folder.put("driven.html", contents(page).replace("</body>", driver));
        QStringList options{"--headless",
                            "--disable-gpu",
                            "--disable-quic",
                            "--no-first-run",
                            "--disable-sync",
                            "--disable-background-networking",
                            "--disable-component-update",
                            "--dump-dom",
                            "--user-data-dir=" + folder.path("profile")};
        if (QFileInfo(copy).ownerId() == 0)
            options += "--no-sandbox";
        options += QUrl::fromLocalFile(copy).toString() + fragment;
        return runProgram("chromium", options)
            .out.section("<main>", 1)
            .section("</main>", 0, 0)
            .remove("<wbr>");
    }

    static QString part(const QString& html, const QString& id) {
        return html.section("<section id=\"" + id, 1).section("</section>", 0, 0);
    }

private slots:
    void initTestCase() {
        for (int at = 0; at < 13; ++at) {
            Report vanilla = reportOf("Steady:p Flaky:p");
            Report fork = reportOf(at % 3 == 0 ? "Steady:p Flaky:f" : "Steady:p Flaky:p");
            if (at == 12) {
                vanilla.results.insert(vanilla.results.end(), 3,
                                       {.name = "Theory", .outcome = Outcome::Passed});
                fork.results.push_back(vanilla.results.back());
            }
            for (Report* report : {&vanilla, &fork})
                report->results.push_back(
                    {.name = markup,
                     .outcome = Outcome::Passed,
                     .duration = std::chrono::seconds(2),
                     .output = report == &fork ? "ATLAS_METRIC <b>=3" : "ATLAS_METRIC <b>=12"});
            RecordedRun run =
                recordRun(compareInstalls({{"vanilla", vanilla}, {"<i>fork", fork}}), QString("r%1").arg(at));
            run.lane = at == 1 ? "scout" : defaultLane;
            run.labels = {{"build", QString("v%1").arg(at / 10)}, {"note", markup}};
            VERIFY_OK(addRun(folder.path("store"), run));
        }
        QCOMPARE(
            runAtlas({"history", "site", folder.path("store"), "--out", page, "--title", markup}).exitCode,
            0);
        QVERIFY(!contents(page).contains("<img"));
        if (QStandardPaths::findExecutable("chromium").isEmpty())
            QSKIP("The page is tested in Chromium, which is not on PATH.");
    }

    void showsTheLatestRunWithUsersTextAsText() {
        const QString html = shown({});
        VERIFY_CONTAINS(part(html, "verdict"), "Parity is broken</h2><p class=\"muted\">Latest run r12");
        VERIFY_CONTAINS(part(html, "verdict"), "Flaky");
        VERIFY_CONTAINS(part(html, "verdict"), "Rows: 3 passed");
        QVERIFY(!part(html, "verdict").contains("Steady"));
        VERIFY_CONTAINS(part(html, "trends"), "&lt;i&gt;fork <b class=\"\">3</b> (0.25×)");
        VERIFY_CONTAINS(part(html, "scenarios"), "&lt;/script&gt;&lt;!--&lt;img src=x&gt;");
        QCOMPARE(part(html, "scenarios").count(">flips</span>"), 1);
        VERIFY_CONTAINS(part(html, "runs"), "1–10 of 12");
        VERIFY_CONTAINS(part(html, "builds"), "Lane scout");
        VERIFY_CONTAINS(part(html, "builds"), "5 of 9");
        QVERIFY(!html.contains("<img") && !html.contains("<i>"));
    }

    void followsALinkAndItsControls() {
        const QString html =
            shown("#lane=stable&run=r2", "const search = document.querySelector('input');"
                                         "search.value = 'STEADY';"
                                         "search.dispatchEvent(new Event('input'));"
                                         "document.querySelector('[aria-expanded]').click();"
                                         "document.querySelector('#runs .pager button:last-child').click();");
        VERIFY_CONTAINS(part(html, "verdict"), "Parity holds</h2><p class=\"muted\">Earlier run r2");
        VERIFY_CONTAINS(part(html, "scenarios"), "Duration</h3>");
        QVERIFY(!part(html, "scenarios").contains("Flaky"));
        VERIFY_CONTAINS(part(html, "runs"), "11–12 of 12");
    }
};

ATLAS_TEST(DashboardTest)
#include "dashboard_test.moc"
