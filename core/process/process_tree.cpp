#include "core/process/process_tree.h"

#include "core/process/tree_control.h"

namespace atlas {

ProcessTree::ProcessTree(QObject* parent) : QObject(parent), process_(this) {
    connect(&process_, &QProcess::readyReadStandardOutput, this, &ProcessTree::drain);
    connect(&process_, &QProcess::readyReadStandardError, this, &ProcessTree::drain);
    connect(&process_, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        control_->kill();
        drain();
        const auto crash = describeCrash(code, status);
        emit ended({!crash && code == 0, crash.value_or(QString("exit code %1").arg(code)), crash.has_value(),
                    control_->peakMemory()});
    });
    const auto reportFailedStart = [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            emit ended(
                {false, QString("'%1' did not start: %2").arg(process_.program(), process_.errorString())});
    };
    connect(&process_, &QProcess::errorOccurred, this, reportFailedStart, Qt::QueuedConnection);
}

ProcessTree::~ProcessTree() {
    process_.disconnect(this);
    kill();
    process_.waitForFinished();
    kill(); // The guard may have been killed before it could act.
}

void ProcessTree::start(const Launch& launch) {
    process_.setWorkingDirectory(launch.workingFolder);
    process_.setProcessEnvironment(launch.environment);
    control_ = startTree(process_, launch);
}

void ProcessTree::writeToChannel(const QByteArray& bytes) {
    if (process_.state() != QProcess::NotRunning)
        process_.write(bytes);
}

void ProcessTree::kill() {
    if (control_)
        control_->kill();
}

void ProcessTree::drain() {
    if (const QByteArray bytes = process_.readAllStandardError(); !bytes.isEmpty())
        emit printed(bytes);
    if (const QByteArray bytes = process_.readAllStandardOutput(); !bytes.isEmpty())
        emit channelRead(bytes);
}

} // namespace atlas
