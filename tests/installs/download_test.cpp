#include "core/installs/fetcher/fetcher.h"
#include "tests/installs/download_service.h"
#include "tests/support/registry.h"

#include <QSslKey>

using namespace atlas;
using namespace atlas::test;

class DownloadTest : public QObject {
    Q_OBJECT
    using Ending = WebAnswer::Ending;
    const QByteArray archive_ = tarGzOf(serverFiles());
    QTemporaryDir keys_;
    const Environment trusting_{{"SSL_CERT_FILE", keys_.filePath("certificate.pem")}};

    QSslConfiguration makeCertificate() const {
        const QString options = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=atlas-test -addext "
                                "subjectAltName=IP:127.0.0.1";
        const Finished made =
            runProgram("openssl", options.split(' ') << "-keyout" << keys_.filePath("key.pem") << "-out"
                                                     << keys_.filePath("certificate.pem"));
        if (made.exitCode != 0)
            qFatal("openssl made no certificate: %s", qPrintable(made.err));
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setLocalCertificate(QSslCertificate(contents(keys_.filePath("certificate.pem"))));
        tls.setPrivateKey(QSslKey(contents(keys_.filePath("key.pem")), QSsl::Rsa));
        tls.setPeerVerifyMode(QSslSocket::VerifyNone);
        return tls;
    }

    static QString failureWithin(const FetchLimits& limits) {
        const Status fetched = fetchIntoCache(
            "1.22.3", [](const FetchProgress&) {}, limits);
        return fetched ? "fetched" : fetched.error().message;
    }

private slots:
    void namesWhyADownloadFailed() {
        DownloadService service;
        VERIFY_REFUSED(addInstall("1.22.3"), "catalog.json: the server answered with HTTP status 404");
        service.offer("1.22.3");
        const std::pair<WebAnswer, const char*> cases[] = {
            {{archive_ + "more"}, "its MD5 checksum is"},
            {{.body = archive_, .ending = Ending::CutHalfway}, "the connection was cut"},
            {{.body = archive_, .ending = Ending::CutHalfway, .statesLength = false}, "its MD5 checksum is"},
            {{.status = 503}, "HTTP status 503"},
            {{.body = archive_, .status = 206}, "HTTP status 206"},
            {redirectTo(service.url("/1.22.3")), "Too many redirects"},
            {redirectTo(QUrl::fromLocalFile(put(service.home.filePath("local"), archive_)).toString()),
             "protocol"},
        };
        for (const auto& [answer, cause] : cases) {
            service.serve("/1.22.3", answer);
            VERIFY_REFUSED(addInstall("1.22.3"), cause);
        }
    }

    void keepsSecretsOutOfMessages() {
        const DownloadService service;
        const Finished run = addInstall(
            "1.22.3", {{"ATLAS_GAME_CATALOG", service.url("/all?key=secret").replace("//", "//me:secret@")}});
        VERIFY_REFUSED(run, service.url("/all: "));
        QVERIFY(!run.err.contains("secret"));
    }

    void triesEachMirrorInTurn() {
        DownloadService service;
        QStringList mirrors{service.url("/absent"), service.serve("/wrong", {archive_ + archive_}),
                            service.serve("/cut", {.body = archive_, .ending = Ending::CutHalfway})};
        service.list("1.22.3", mirrors, archive_);
        const Finished none = addInstall("1.22.3");
        for (const QString& mirror : mirrors)
            VERIFY_REFUSED(none, mirror + ": ");

        service.list("1.22.3", mirrors << service.serve("/good", {archive_}) << service.url("/spare"),
                     archive_);
        QVERIFY(holdsServerFiles(addInstall("1.22.3").out.trimmed()));
        QCOMPARE(service.requests().last(), "/good");
    }

    void followsRedirectsAndLeavesTheBytesAlone() {
        DownloadService service;
        WebServer other;
        const QString file = other.serve(
            "/file", {.body = archive_, .headers = "Content-Encoding: gzip\r\n", .statesLength = false});
        service.list("1.22.3", {service.serve("/moved", redirectTo(file))}, archive_);
        const QString catalog = other.serve("/old.json", redirectTo(service.url("/catalog.json")));
        const Finished run = addInstall("1.22.3", {{"ATLAS_GAME_CATALOG", catalog}});
        QVERIFY2(holdsServerFiles(run.out.trimmed()), qPrintable(run.err));
    }

    void usesTheProxyOfTheEnvironment() {
#ifndef Q_OS_LINUX
        QSKIP("The system's settings name the proxy here.");
#endif
        // Qt never takes a proxy to 127.0.0.1. This address reaches the same server, and is not exempt.
        DownloadService service;
        service.list("1.22.3", {service.serve("/file", {archive_})}, archive_);
        const QString catalog = service.url("/catalog.json").replace("127.0.0.1", "0.0.0.0");
        WebServer proxy;
        proxy.serve(catalog, {jsonText(service.catalog)});
        Environment environment{{"ATLAS_GAME_CATALOG", catalog},
                                {"http_proxy", proxy.url("")},
                                {"no_proxy", {}},
                                {"NO_PROXY", {}}};
        QCOMPARE(addInstall("1.22.3", environment).exitCode, 0);
        QCOMPARE(proxy.requests(), QStringList{catalog});
        QCOMPARE(service.requests(), QStringList{"/file"});

        environment["no_proxy"] = "0.0.0.0";
        VERIFY_CONTAINS(addInstall("1.22.4", environment).err, "no such version");
        QCOMPARE(proxy.requests().size(), 1);
    }

    void httpsNeverLeadsToPlainHttp() {
        SKIP_ON_WINDOWS("It has no openssl to make a certificate with.");
        DownloadService secure(makeCertificate());
        WebServer plain;
        const QString plainFile = plain.serve("/file", {archive_});

        secure.list("1.22.3", {plainFile}, archive_);
        VERIFY_REFUSED(addInstall("1.22.3", trusting_), "only plain http addresses");
        Environment upgraded = trusting_;
        upgraded["ATLAS_GAME_CATALOG"] = plain.serve("/up", redirectTo(secure.url("/catalog.json")));
        VERIFY_REFUSED(addInstall("1.22.3", upgraded), "only plain http addresses");

        const QString second = secure.serve("/second", redirectTo(plainFile));
        secure.list("1.22.3", {secure.serve("/first", redirectTo(second))}, archive_);
        VERIFY_REFUSED(addInstall("1.22.3", trusting_), "redirects from https to plain http");
        secure.serve("/catalog.json", redirectTo(plain.url("/catalog.json")));
        VERIFY_REFUSED(addInstall("1.22.3", trusting_), "redirects from https to plain http");
        VERIFY_REFUSED(addInstall("1.22.3", upgraded), "redirects from https to plain http");

        secure.list("1.22.3", {plainFile, secure.serve("/file", {archive_})}, archive_);
        VERIFY_REFUSED(addInstall("1.22.3"), "certificate");
        VERIFY_REFUSED(addInstall("1.22.3", {{"SSL_CERT_FILE", keys_.filePath("absent")}}),
                       "SSL_CERT_FILE names");
        QVERIFY(holdsServerFiles(addInstall("1.22.3", trusting_).out.trimmed()));
        QCOMPARE(plain.requests(), (QStringList{"/up", "/up"}));
    }

    void givesUpOnAStalledConnection() {
        DownloadService service;
        service.offerStalling("1.22.3");
        VERIFY_CONTAINS(failureWithin({.silence = std::chrono::seconds(1)}), "nothing arrived for 1 s");
        QCOMPARE(cacheEntries(), QStringList());
    }

    void refusesWhatIsPastTheLimits() {
        DownloadService service;
        for (const bool statesLength : {true, false}) {
            service.offer("1.22.3", {.body = QByteArray((1 << 20) + 1, 0), .statesLength = statesLength});
            VERIFY_CONTAINS(failureWithin({.archiveBytes = 1 << 20}), "larger than the limit of 1 MiB");
        }
        service.serve("/catalog.json", {.body = QByteArray(17 << 20, ' '), .ending = Ending::StallsHalfway});
        VERIFY_REFUSED(addInstall("1.22.3"), "catalog.json: it is larger than the limit of 16 MiB");
    }
};

ATLAS_TEST(DownloadTest)
#include "download_test.moc"
