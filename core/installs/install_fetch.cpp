#include "core/installs/install_fetch.h"

#include "core/base/product.h"
#include "core/base/text.h"
#include "core/installs/cache.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTimer>

namespace atlas {
namespace {

QString fetcherProgram() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return QCoreApplication::applicationDirPath() + "/fetch-game"; // It needs the Qt that is deployed there.
#else
    return libraryFolder() + "/fetch-game";
#endif
}

} // namespace

InstallFetch::InstallFetch(QString version, QObject* parent) : QObject(parent), version_(std::move(version)) {
    connect(&fetcher_, &QProcess::readyReadStandardOutput, this, &InstallFetch::readReports);
    connect(&fetcher_, &QProcess::finished, this, &InstallFetch::conclude);
    connect(&fetcher_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            conclude();
    });
    QTimer::singleShot(0, this, &InstallFetch::start);
}

InstallFetch::~InstallFetch() {
    fetcher_.disconnect(this);
    if (fetcher_.state() == QProcess::NotRunning)
        return;
    fetcher_.kill();
    fetcher_.waitForFinished();
    sweepInstalls();
}

void InstallFetch::start() {
    if (const Status valid = checkGameVersion(version_); !valid)
        emit finished(valid.error());
    else if (const auto folder = cachedInstall(version_))
        emit finished(*folder);
    else
        fetcher_.start(fetcherProgram(), {version_});
}

void InstallFetch::readReports() {
    while (fetcher_.canReadLine()) {
        const QJsonObject report = QJsonDocument::fromJson(fetcher_.readLine()).object();
        if (report.contains("error"))
            failure_ = report["error"].toString();
        else if (report.contains("stage"))
            emit progressed({FetchProgress::Stage(report["stage"].toInt()), report["done"].toInteger(),
                             report["total"].toInteger()});
    }
}

void InstallFetch::conclude() {
    sweepInstalls();
    if (const auto folder = cachedInstall(version_)) {
        emit finished(*folder);
        return;
    }
    if (fetcher_.error() == QProcess::FailedToStart) {
        failure_ = QString("'%1' does not start: %2").arg(fetcher_.program(), fetcher_.errorString());
    } else if (failure_.isEmpty()) {
        const QString lastWords = firstLine(QString::fromLocal8Bit(fetcher_.readAllStandardError()));
        failure_ = QString("'%1' ended unexpectedly. %2").arg(fetcher_.program(), lastWords).trimmed();
    }
    emit finished(Error{QString("cannot fetch the game server %1: %2").arg(version_, failure_)});
}

} // namespace atlas
