#pragma once

#include <QMap>
#include <QSslConfiguration>
#include <QThread>

#include <mutex>
#include <optional>

class QTcpServer;
class QTcpSocket;

namespace atlas::test {

struct WebAnswer {
    enum class Ending { Whole, CutHalfway, StallsHalfway };
    QByteArray body;
    int status = 200;
    QByteArray headers; ///< Each line ends with CRLF.
    Ending ending = Ending::Whole;
    bool statesLength = true;
};

WebAnswer redirectTo(const QString& url);

/// Stands in for the game's download service, on loopback. It has a thread, so a test may block.
class WebServer {
public:
    explicit WebServer(const std::optional<QSslConfiguration>& tls = {});
    ~WebServer();

    QString url(const QString& path) const { return origin_ + path; }
    /// Returns the address. As a proxy, it is asked for a whole address in place of a path.
    QString serve(const QString& path, const WebAnswer& answer);
    /// Sends the rest of the answers that have stalled.
    void resume();
    /// The paths that have been asked for.
    QStringList requests() const;

private:
    void answer(QTcpSocket* socket);

    QThread thread_;
    QTcpServer* listener_;
    QString origin_;
    mutable std::mutex mutex_;
    QMap<QString, WebAnswer> answers_;
    QStringList requests_;
};

} // namespace atlas::test
