#include "core/installs/fetcher/download.h"

#include "core/base/product.h"
#include "core/installs/catalog.h"
#include "core/installs/fetcher/fetch_limits.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QSslConfiguration>
#include <QTimer>

#include <optional>

namespace atlas {
namespace {

constexpr int httpOk = 200;
constexpr auto cutConnection = "the connection was cut";

QNetworkRequest requestFor(const QUrl& url) {
    QNetworkRequest request(url);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::NoLessSafeRedirectPolicy);
    request.setHeader(QNetworkRequest::UserAgentHeader, "atlas-explorer/" + productVersion());
    // Some servers label a .tar.gz as gzip-encoded. Without this, Qt would decode it and spoil its checksum.
    request.setRawHeader("Accept-Encoding", "identity");
    return request;
}

/// Networks that inspect TLS name their authority in SSL_CERT_FILE, which Qt does not read by itself.
Status trustNamedAuthorities() {
    const QString file = qEnvironmentVariable("SSL_CERT_FILE");
    if (file.isEmpty())
        return {};
    const QList<QSslCertificate> authorities = QSslCertificate::fromPath(file);
    if (authorities.isEmpty())
        return Error{QString("SSL_CERT_FILE names '%1', which holds no PEM certificate").arg(file)};
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setCaCertificates(authorities);
    QSslConfiguration::setDefaultConfiguration(tls);
    return {};
}

int statusOf(const QNetworkReply& reply) {
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

qint64 lengthOf(const QNetworkReply& reply) {
    return reply.header(QNetworkRequest::ContentLengthHeader).toLongLong();
}

QString failureOf(const QNetworkReply& reply) {
    if (reply.error() == QNetworkReply::InsecureRedirectError)
        return "it redirects from https to plain http";
    if (reply.error() == QNetworkReply::RemoteHostClosedError)
        return cutConnection;
    // Qt's own text for an HTTP error repeats the address, with any secret in it.
    if (statusOf(reply) >= 400 || reply.error() == QNetworkReply::NoError)
        return QString("the server answered with HTTP status %1").arg(statusOf(reply));
    return reply.errorString();
}

} // namespace

Expected<QUrl> download(const QUrl& url, qint64 maxBytes, std::chrono::seconds maxSilence,
                        const DownloadSink& sink) {
    if (const Status trusted = trustNamedAuthorities(); !trusted)
        return trusted.error();
    QNetworkProxyFactory::setUseSystemConfiguration(true);
    const auto because = [&url](const QString& cause) { return Error{shownUrl(url) + ": " + cause}; };

    QNetworkAccessManager network;
    QNetworkReply* reply = network.get(requestFor(url));
    reply->setReadBufferSize(1 << 20);
    QEventLoop loop;
    std::optional<Error> failure;
    const auto fail = [&](const Error& error) {
        failure = failure.value_or(error);
        loop.quit();
    };

    QTimer silence;
    silence.callOnTimeout(
        [&] { fail(because(QString("nothing arrived for %1 s").arg(maxSilence.count()))); });
    silence.start(maxSilence);
    qint64 received = 0;
    QObject::connect(reply, &QNetworkReply::readyRead, &loop, [&] {
        const QByteArray piece = reply->readAll();
        const qint64 total = lengthOf(*reply);
        received += piece.size();
        if (statusOf(*reply) != httpOk)
            fail(because(failureOf(*reply)));
        else if (std::max(received, total) > maxBytes)
            fail(because("it is " + pastLimitOf(maxBytes)));
        else if (const Status taken = sink(piece, total); !taken)
            fail(taken.error());
        silence.start();
    });
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();

    if (failure)
        return *failure;
    if (reply->error() != QNetworkReply::NoError || statusOf(*reply) != httpOk)
        return because(failureOf(*reply));
    // Qt does not always notice that an answer is shorter than it was said to be.
    if (received < lengthOf(*reply))
        return because(cutConnection);
    return reply->url();
}

} // namespace atlas
