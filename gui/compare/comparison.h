#pragma once

#include "core/background/settle_watcher.h"
#include "core/base/expected.h"
#include "gui/compare/compare_model.h"
#include "gui/widgets/notice.h"

namespace atlas::gui {

class Session;

/// One of two reports.
struct Side {
    QString label;
    QString file;

    bool isSet() const { return !file.isEmpty(); }
    bool operator==(const Side&) const = default;
};

/// Keeps a model equal to the session's parity, or to the diff of two reports, also when their files change.
class Comparison : public QObject {
    Q_OBJECT
public:
    explicit Comparison(const Session& session, QObject* parent = nullptr);

    bool comparesInstalls() const { return comparesInstalls_; }
    void compareInstalls();
    /// The sides stay while the installs show.
    const std::array<Side, 2>& sides() const { return sides_; }
    void compareReports(const Side& baseline, const Side& candidate);
    void setSearch(const QString& search);

    /// The results that the page is to show are not all in.
    bool isUnfinished() const;
    /// Why a report could not be read.
    const QString& error() const { return error_; }
    /// Only while the sheet has groups.
    Message verdict() const;

    CompareModel model;

signals:
    void changed();

private:
    void followSession();
    void readReports();
    void layOut();
    void show(std::shared_ptr<const Sheet> sheet);

    const Session& session_;
    bool comparesInstalls_ = false;
    std::array<Side, 2> sides_;
    QStringList searched_;
    QString error_;
    std::shared_ptr<const Diff> diff_;
    SettleWatcher files_;
    Job reading_;
    Job layingOut_;
};

} // namespace atlas::gui
