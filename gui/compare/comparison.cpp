#include "gui/compare/comparison.h"

#include "core/trx/trx_reader.h"
#include "gui/compare/verdicts.h"
#include "gui/session/session.h"

namespace atlas::gui {

Comparison::Comparison(const Session& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&session, &Session::parityChanged, this, &Comparison::followSession);
    connect(&session, &Session::runStarted, this, [this] {
        if (session_.installNames().size() > 1 && !comparesInstalls_)
            compareInstalls();
    });
    connect(&session, &Session::stateChanged, this, [this] {
        if (comparesInstalls_ && !session_.parity()) // A run can end without any result.
            followSession();
    });
    connect(&files_, &SettleWatcher::settled, this, &Comparison::readReports);
    followSession();
}

void Comparison::followSession() {
    const bool hasInstalls =
        session_.parity() || (session_.isRunning() && session_.installNames().size() > 1);
    if (hasInstalls && comparesInstalls_)
        layOut();
    else if (hasInstalls && !sides_[0].isSet() && !sides_[1].isSet())
        compareInstalls();
    else if (comparesInstalls_)
        compareReports(sides_[0], sides_[1]);
    else
        emit changed();
}

void Comparison::compareInstalls() {
    comparesInstalls_ = true;
    error_.clear();
    diff_.reset();
    files_.stop();
    reading_.cancel();
    layOut();
    show(std::make_shared<Sheet>());
}

void Comparison::compareReports(const Side& baseline, const Side& candidate) {
    comparesInstalls_ = false;
    sides_ = {baseline, candidate};
    error_.clear();
    diff_.reset();
    files_.stop();
    reading_.cancel();
    if (baseline.isSet() && candidate.isSet()) {
        files_.watch({{baseline.file, candidate.file}});
        readReports();
    }
    layOut();
}

void Comparison::setSearch(const QString& search) {
    searched_ = search.split(' ', Qt::SkipEmptyParts);
    layOut();
}

void Comparison::readReports() {
    using Read = Expected<std::shared_ptr<const Diff>>;
    reading_.start(
        [files = QStringList{sides_[0].file, sides_[1].file}]() -> Read {
            auto reports = readTrxFiles(files);
            if (!reports)
                return reports.error();
            return destroyedInBackground(std::make_shared<const Diff>(
                diffReports(std::move(reports->front()), std::move(reports->back()))));
        },
        [this](const Read& diff) {
            error_ = diff ? QString() : diff.error().message;
            diff_ = diff ? *diff : nullptr;
            layOut();
        });
}

void Comparison::layOut() {
    layingOut_.cancel();
    const std::shared_ptr<const Parity> parity = comparesInstalls_ ? session_.parity() : nullptr;
    if (!parity && !diff_)
        return show(std::make_shared<Sheet>());
    layingOut_.start(
        [parity, diff = diff_, searched = searched_] {
            return destroyedInBackground(
                std::make_shared<const Sheet>(parity ? sheetOf(parity, searched) : sheetOf(diff, searched)));
        },
        [this](std::shared_ptr<const Sheet> sheet) { show(std::move(sheet)); });
}

void Comparison::show(std::shared_ptr<const Sheet> sheet) {
    model.setSheet(std::move(sheet));
    emit changed();
}

bool Comparison::isUnfinished() const {
    return comparesInstalls_ && (session_.isRunning() || model.sheet()->parity != session_.parity());
}

Message Comparison::verdict() const {
    if (!comparesInstalls_)
        return Verdicts::ofDiff(*model.sheet()->diff);
    if (session_.isRunning())
        return {"running", Tone::Accent, tr("Running…"),
                tr("A scenario appears once every install has its result.")};
    Message message = Verdicts::ofParity(*model.sheet()->parity, session_.wasStopped());
    if (session_.isParityStale())
        return {"idle", Tone::Muted, tr("%1, stale").arg(message.title),
                tr("Files that the run used have changed since.") + ' ' + message.text};
    return message;
}

} // namespace atlas::gui
