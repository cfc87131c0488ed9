#include "tests/installs/web_server.h"

#include <QSslServer>
#include <QTcpSocket>

namespace atlas::test {

WebAnswer redirectTo(const QString& url) {
    return {.body = "Moved.", .status = 302, .headers = "Location: " + url.toUtf8() + "\r\n"};
}

WebServer::WebServer(const std::optional<QSslConfiguration>& tls)
    : listener_(tls ? new QSslServer : new QTcpServer) {
    if (tls)
        static_cast<QSslServer*>(listener_)->setSslConfiguration(*tls);
    QObject::connect(listener_, &QTcpServer::pendingConnectionAvailable, listener_, [this] {
        QTcpSocket* socket = listener_->nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { answer(socket); });
        answer(socket);
    });
    QObject::connect(&thread_, &QThread::finished, listener_, &QObject::deleteLater);
    listener_->moveToThread(&thread_);
    thread_.start();
    const auto listen = [&] {
        if (!listener_->listen(QHostAddress::LocalHost))
            qFatal("%s", qPrintable(listener_->errorString()));
        origin_ = QString("%1://127.0.0.1:%2").arg(tls ? "https" : "http").arg(listener_->serverPort());
    };
    QMetaObject::invokeMethod(listener_, listen, Qt::BlockingQueuedConnection);
}

WebServer::~WebServer() {
    thread_.quit();
    thread_.wait();
}

QString WebServer::serve(const QString& path, const WebAnswer& answer) {
    const std::lock_guard lock(mutex_);
    answers_[path] = answer;
    return url(path);
}

void WebServer::resume() {
    QMetaObject::invokeMethod(listener_, [this] {
        for (QTcpSocket* socket : listener_->findChildren<QTcpSocket*>()) {
            if (socket->property("rest").isValid() && socket->state() == QTcpSocket::ConnectedState) {
                socket->write(socket->property("rest").toByteArray());
                socket->disconnectFromHost();
            }
        }
    });
}

QStringList WebServer::requests() const {
    const std::lock_guard lock(mutex_);
    return requests_;
}

void WebServer::answer(QTcpSocket* socket) {
    if (!socket->peek(socket->bytesAvailable()).endsWith("\r\n\r\n"))
        return;
    const QString path = QString::fromUtf8(socket->readAll()).section(' ', 1, 1);
    const std::lock_guard lock(mutex_);
    requests_ += path;
    const WebAnswer answer = answers_.value(path, {.body = "Not found.", .status = 404});
    QByteArray head = "HTTP/1.1 " + QByteArray::number(answer.status) + " Status\r\nConnection: close\r\n";
    if (answer.statesLength)
        head += "Content-Length: " + QByteArray::number(answer.body.size()) + "\r\n";
    const qsizetype sent = answer.body.size() / (answer.ending == WebAnswer::Ending::Whole ? 1 : 2);
    socket->write(head + answer.headers + "\r\n" + answer.body.left(sent));
    if (answer.ending == WebAnswer::Ending::StallsHalfway)
        socket->setProperty("rest", answer.body.mid(sent));
    else
        socket->disconnectFromHost();
}

} // namespace atlas::test
