#pragma once

#include "core/base/expected.h"
#include "core/installs/fetch_progress.h"

#include <QProcess>

namespace atlas {

/// Turns a game version into an install's folder, and fetches it unless it is cached. It starts from the
/// event loop. Destroying it cancels the fetch and removes its files; from one of its signals, use
/// deleteLater.
///
/// The program fetch-game does the work, so that ours start without loading Qt Network and libarchive.
class InstallFetch : public QObject {
    Q_OBJECT
public:
    explicit InstallFetch(QString version, QObject* parent = nullptr);
    ~InstallFetch() override;

signals:
    /// Never for a cached version.
    void progressed(const atlas::FetchProgress& progress);
    /// Exactly once, unless it is destroyed first.
    void finished(const atlas::Expected<QString>& folder);

private:
    void start();
    void readReports();
    void conclude();

    QString version_;
    QString failure_;
    QProcess fetcher_;
};

} // namespace atlas
