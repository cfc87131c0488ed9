#include "gui/compare/comparison.h"

#include "core/base/overloaded.h"
#include "core/parity/parity.h"
#include "core/state/run_reports.h"
#include "core/trx/trx_reader.h"
#include "gui/compare/verdicts.h"
#include "gui/session/session.h"

#include <future>

namespace atlas::gui {

Comparison::Comparison(const Session& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&session, &Session::runStarted, this, &Comparison::onRunStarted);
    connect(&session.runner, &Runner::reported, this, &Comparison::onReported);
    connect(&session, &Session::runFinished, this, &Comparison::onRunFinished);
    connect(&session.onInstalls, &InstallsRun::judged, this, &Comparison::onJudged);
    connect(&session.onInstalls, &InstallsRun::forgotten, this, &Comparison::forgetInstalls);
    connect(&files_, &SettleWatcher::settled, this, &Comparison::compare);
    liveUpdate_.setSingleShot(true);
    liveUpdate_.setInterval(200);
    connect(&liveUpdate_, &QTimer::timeout, this, [this] {
        if (comparing_.isRunning())
            liveUpdate_.start();
        else if (showsAnInstall())
            compare();
    });
}

void Comparison::setSides(const Side& baseline, const Side& candidate) {
    sides_ = {baseline, candidate};
    error_.clear();
    searching_.cancel();
    model.setBuckets({});
    files_.stop();
    if (!baseline.file.isEmpty() || !candidate.file.isEmpty())
        files_.watch({{baseline.file, candidate.file}});
    compare();
    emit changed();
}

void Comparison::setSearch(const QString& search) {
    search_ = search;
    if (!model.buckets().diff)
        return;
    searching_.start([diff = model.buckets().diff, search] { return Buckets(diff, search); },
                     [this](Buckets buckets) {
                         model.setBuckets(std::move(buckets));
                         emit changed();
                     });
}

std::function<Expected<Report>()> Comparison::readerOf(const Side& side) const {
    if (side.target < 0)
        return [file = side.file] { return readTrx(file); };
    return [result = result_, target = side.target, classes = finished_[side.target]]() -> Expected<Report> {
        if (const auto noStart = result ? result->problem(Cause::CouldNotStart) : std::nullopt)
            return Error{*noStart};
        if (result)
            return reportOf(*result, target);
        Report report;
        for (const Results& results : classes)
            report.results.insert(report.results.end(), results->begin(), results->end());
        return report;
    };
}

void Comparison::compare() {
    comparing_.cancel();
    if (!sides_[0].isSet() || !sides_[1].isSet())
        return;
    comparing_.start(
        [readBaseline = readerOf(sides_[0]), readCandidate = readerOf(sides_[1]),
         search = search_]() -> Expected<Buckets> {
            auto reading = std::async(std::launch::async, readBaseline);
            auto candidate = readCandidate();
            auto baseline = reading.get();
            if (!baseline || !candidate)
                return baseline ? candidate.error() : baseline.error();
            auto diff =
                std::make_shared<const Diff>(diffReports(std::move(*baseline), std::move(*candidate)));
            return Buckets(destroyedInBackground(std::move(diff)), search);
        },
        [this, search = search_](Expected<Buckets> buckets) {
            searching_.cancel();
            error_ = buckets ? QString() : buckets.error().message;
            model.known = knownDivergences();
            model.setBuckets(buckets ? std::move(*buckets) : Buckets());
            if (search != search_)
                setSearch(search_);
            emit changed();
        });
}

void Comparison::forgetInstalls() {
    live_ = false;
    result_.reset();
    parity_.reset();
    installSides_.clear();
    if (showsAnInstall())
        setSides({}, {});
    else
        emit changed();
}

void Comparison::onRunStarted() {
    const QList<Install>& installs = session_.request().installs;
    if (installs.isEmpty())
        return;
    live_ = true;
    unfinished_.clear();
    arriving_.assign(installs.size(), {});
    finished_.assign(installs.size(), {});
    for (const Install& install : installs)
        installSides_.push_back({.label = install.name, .target = int(installSides_.size())});
    setSides(installSides_[0], installSides_[1]);
}

void Comparison::onReported(const std::vector<RunEvent>& events) {
    const Overloaded handle{[this](const RunStarted& event) {
                                for (const PlannedClass& planned : event.classes)
                                    ++unfinished_[planned.id.className];
                            },
                            [this](const ClassFinished& event) {
                                const QString& name = event.id.className;
                                const RunState& run = session_.runner.state();
                                if (event.end.retried)
                                    return;
                                arriving_[event.id.target.install][name] =
                                    resultsOf(run.attempt(event.id), run.target(event.id.target));
                                if (--unfinished_[name] > 0)
                                    return;
                                for (size_t target = 0; target < finished_.size(); ++target)
                                    finished_[target].push_back(std::make_shared<std::vector<TestResult>>(
                                        arriving_[target].take(name)));
                                if (!liveUpdate_.isActive())
                                    liveUpdate_.start();
                            },
                            [](const auto&) {}};
    for (size_t index = 0; live_ && index < events.size(); ++index)
        std::visit(handle, events[index]);
}

void Comparison::onRunFinished(const std::shared_ptr<const RunState>& result) {
    if (!std::exchange(live_, false))
        return;
    result_ = result;
    liveUpdate_.stop();
    if (result->problem(Cause::CouldNotStart))
        compare();
}

void Comparison::onJudged() {
    parity_ = session_.onInstalls.parity();
    turnToDivergence();
    compare();
}

// With three installs or more, the two on show may agree although parity is broken.
void Comparison::turnToDivergence() {
    if (!comparesInstalls() || parity_->count(ParityRow::Status::Diverges) == 0)
        return;
    const std::vector<ParityCell>& cells = parity_->rows.front().cells;
    const auto differs = [&](const Side& side) {
        return cells[side.target].rows != cells[sides_[0].target].rows;
    };
    if (!differs(sides_[1]))
        sides_[1] = *std::ranges::find_if(installSides_, differs);
}

Message Comparison::verdict() const {
    if (isUnfinished())
        return {"running", Tone::Accent, tr("Running…"),
                tr("A class appears once every install has finished it.")};
    Message message = parity() ? Verdicts::ofParity(*parity_, result_->problem(Cause::Stopped).has_value())
                               : Verdicts::ofDiff(*model.buckets().diff);
    if (parity() && installSides_.size() > 2 && !parity_->holds())
        message.text += ' ' + tr("That covers all installs; choose above which two to see.");
    if (showsAnInstall() && session_.onInstalls.isStale())
        return {"idle", Tone::Muted, tr("%1, stale").arg(message.title),
                tr("Files that the run used have changed since.") + ' ' + message.text};
    return message;
}

KnownDivergences Comparison::knownDivergences() const {
    KnownDivergences known;
    for (size_t row = 0;
         parity() && row < parity_->rows.size() && parity_->rows[row].status != ParityRow::Status::Agrees;
         ++row) {
        for (const int side : {0, 1}) {
            if (const auto& reason = parity_->rows[row].cells[sides_[side].target].expected)
                known[parity_->rows[row].name][side] = *reason;
        }
    }
    return known;
}

std::shared_ptr<const Parity> Comparison::parity() const {
    return comparesInstalls() ? parity_ : nullptr;
}

bool Comparison::isUnfinished() const {
    return showsAnInstall() && (!parity_ || comparing_.isRunning());
}

} // namespace atlas::gui
