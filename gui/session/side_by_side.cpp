#include "gui/session/side_by_side.h"

namespace atlas::gui {
namespace {

/// The results that can be compared, taken from the tree so that another thread can judge them.
struct Comparable {
    std::vector<KeptResults> results; ///< By install.
    QStringList leftOut;              ///< The scenarios that some install has yet to run.
    bool stale = false;

    void take(const Node& node) {
        node.forEachLeaf([this](const Node& leaf) {
            for (size_t install = 0; install < results.size(); ++install) {
                const Cell& cell = leaf.cells[install];
                // A pass without its class does not undo the failure within it.
                if (cell.result)
                    results[install].push_back(cell.result->failureWithClass ? cell.result->failureWithClass
                                                                             : cell.result);
                stale = stale || (cell.result && cell.stale);
            }
        });
    }
};

bool ranOnEachInstall(const Node& node) {
    for (size_t install = 0; install < node.cells.size(); ++install) {
        bool settled = true;
        node.forEachLeaf([&](const Node& leaf) {
            settled = settled && (leaf.cells[install].absent || leaf.kind == Node::Kind::Extra);
        });
        node.forEachLeaf([&](const Node& leaf) { settled = settled || leaf.cells[install].result; });
        if (!settled)
            return false;
    }
    return true;
}

Comparable comparableResults(const ScenarioTree& tree) {
    Comparable comparable{std::vector<KeptResults>(tree.installs.size())};
    for (const Node* scenario : tree.scenarios) {
        if (ranOnEachInstall(*scenario))
            comparable.take(*scenario);
        else
            comparable.leftOut += scenario->name;
    }
    for (const Node* owner : tree.classes) {
        if (owner->grown.isEmpty() || !ranOnEachInstall(*owner))
            continue;
        for (const Node* extra : owner->grown)
            comparable.take(*extra);
    }
    return comparable;
}

Parity parityOf(const Comparable& comparable, const QStringList& installs,
                const std::optional<QString>& runError, std::vector<Expectation> expectations) {
    std::vector<NamedReport> reports;
    for (const KeptResults& results : comparable.results) {
        Report report{.runError = runError};
        report.results.reserve(results.size());
        for (const auto& kept : results)
            report.results.push_back(kept->test);
        reports.push_back({installs[qsizetype(reports.size())], std::move(report)});
    }
    const QSet<QString> leftOut(comparable.leftOut.begin(), comparable.leftOut.end());
    const auto wasLeftOut = [&leftOut](const Expectation& entry) {
        return leftOut.contains(entry.scenario) || leftOut.contains(withoutArguments(entry.scenario));
    };
    return compareInstalls(std::move(reports), {std::move(expectations), wasLeftOut});
}

} // namespace

SideBySide::SideBySide(const ScenarioModel& model) : model_(model) {
    pause_.setSingleShot(true);
    pause_.setInterval(500);
    connect(&pause_, &QTimer::timeout, this, [this] {
        if (job_.isRunning())
            pause_.start();
        else
            start();
    });
    connect(&watcher_, &SettleWatcher::settled, this, &SideBySide::start);
}

void SideBySide::judge(const QString& expectationsFile, const std::optional<QString>& runError) {
    expectationsFile_ = expectationsFile;
    runError_ = runError;
    watcher_.stop();
    if (model_.tree().installs.size() < 2)
        return forget();
    if (!expectationsFile.isEmpty())
        watcher_.watch({{expectationsFile}}, fingerprint({{expectationsFile}}));
    start();
}

void SideBySide::judgeInAWhile() {
    if (model_.tree().installs.size() > 1 && !pause_.isActive())
        pause_.start();
}

void SideBySide::forget() {
    watcher_.stop();
    pause_.stop();
    job_.cancel();
    judgement_ = {};
    emit changed();
}

void SideBySide::start() {
    pause_.stop();
    job_.start(
        [comparable = comparableResults(model_.tree()), installs = model_.tree().installs,
         file = expectationsFile_, runError = runError_] {
            const auto expectations = readExpectations(file);
            Judgement judgement{.stale = comparable.stale,
                                .expectationsError = expectations ? QString() : expectations.error().message};
            if (!std::ranges::all_of(comparable.results, &KeptResults::empty)) {
                judgement.parity = destroyedInBackground(std::make_shared<const Parity>(
                    parityOf(comparable, installs, runError,
                             expectations ? *expectations : std::vector<Expectation>())));
            }
            return judgement;
        },
        [this](Judgement judgement) {
            judgement_ = std::move(judgement);
            emit changed();
        });
}

} // namespace atlas::gui
