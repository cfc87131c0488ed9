#pragma once

#include <QProcess>

#include <memory>

namespace atlas {

class TreeControl;

struct Launch {
    QString program;
    QStringList arguments;
    QString workingFolder;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    /// Gives it a private pipe each way, whose two handle numbers are appended to its arguments.
    bool withChannel = false;
};

struct ProcessEnd {
    bool succeeded = false;
    QString description;   ///< Such as "exit code 3" or "signal 6 (SIGABRT)".
    bool crashed = false;  ///< It did not exit by itself.
    qint64 peakMemory = 0; ///< The most bytes that it had resident at once; 0 if that is unknown.
};

/// A child process whose descendants all end with it, and which ends with us, even when we are killed.
class ProcessTree : public QObject {
    Q_OBJECT
public:
    explicit ProcessTree(QObject* parent = nullptr);
    /// Ends the tree and waits for that, without signals.
    ~ProcessTree() override;

    void start(const Launch& launch);
    void writeToChannel(const QByteArray& bytes);
    /// Ends the whole tree at once; ended() follows.
    void kill();

signals:
    void channelRead(const QByteArray& bytes);
    /// Its stdout and stderr, as one stream.
    void printed(const QByteArray& bytes);
    /// Once and last, also after a failed start; never from within start() or kill().
    void ended(const atlas::ProcessEnd& end);

private:
    void drain();

    QProcess process_;
    std::unique_ptr<TreeControl> control_;
};

} // namespace atlas
