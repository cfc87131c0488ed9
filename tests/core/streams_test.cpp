#include "core/parity/metrics.h"
#include "core/process/console_trail.h"
#include "core/process/frame_reader.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

using namespace atlas;

class StreamsTest : public QObject {
    Q_OBJECT

    template <typename Consume>
    static void inPieces(const QByteArray& bytes, QRandomGenerator& random, int longest, Consume consume) {
        for (qsizetype at = 0, size = 0; at < bytes.size(); at += size)
            consume(bytes.mid(at, size = random.bounded(1, longest)));
    }

private slots:
    void headTailIsTheSameHoweverItIsFed() {
        QRandomGenerator random(1);
        for (int length = 0; length < 200; ++length) {
            QByteArray text;
            while (text.size() < length)
                text += char('a' + random.bounded(26));
            HeadTail kept(10, 20);
            inPieces(text, random, 50, [&kept](const QByteArray& piece) { kept.append(piece); });
            QCOMPARE(kept.bytes(), length <= 30
                                       ? text
                                       : text.left(10) + "\n[... " + QByteArray::number(length - 30) +
                                             " bytes cut ...]\n" + text.right(20));
        }
    }

    void headTailCutsBetweenCharacters() {
        HeadTail kept(6, 6);
        kept.append(QString("\U0001F30D").repeated(5).toUtf8());
        QCOMPARE(QString::fromUtf8(kept.bytes()), "\U0001F30D\n[... 12 bytes cut ...]\n\U0001F30D");
    }

    void metricsSurviveAnyCut() {
        QRandomGenerator random(6);
        for (int round = 0; round < 500; ++round) {
            QByteArray text;
            for (int piece = random.bounded(30); piece > 0; --piece) {
                const QByteArray pair = " k" + QByteArray::number(random.bounded(5)) + '=' +
                                        QByteArray::number(random.generate());
                text += QList<QByteArray>{"\n", " ATLAS_METRIC" + pair + ' ', pair + ' ',
                                          QByteArray(random.bounded(6000), 'x') + ' ',
                                          "\r\nATLAS_METRIC" + pair + "\r\n"}[random.bounded(5)];
            }
            OutputExcerpt excerpt(random.bounded(1, 200));
            inPieces(text, random, 3000, [&excerpt](const QByteArray& piece) { excerpt.append(piece); });
            QStringList unreadable;
            QCOMPARE(parseMetrics(excerpt.text(), &unreadable), parseMetrics(QString::fromUtf8(text)));
            QCOMPARE(unreadable, QStringList());
        }
    }

    void framesSurviveAnySplit() {
        QRandomGenerator random(2);
        const std::vector<QStringList> sent{
            {"done"},
            {"pass", "", QString(QChar(0)) + "é\n\t", QString(20'000, 'x'), ""},
            QStringList(300, "a")};
        QByteArray bytes;
        for (const QStringList& frame : sent)
            bytes += encodeFrame(frame);
        for (const int longest : {2, 7, 100'000}) {
            FrameReader reader;
            std::vector<QStringList> received;
            inPieces(bytes, random, longest, [&](const QByteArray& piece) {
                std::ranges::copy(reader.feed(piece), std::back_inserter(received));
            });
            QCOMPARE(received, sent);
        }
    }

    void nonsenseEndsTheStream() {
        for (const QByteArray& nonsense :
             {QByteArray(1, '\0'), QByteArray(9, '\xFF'), QByteArray("\xFF\xFF\xFF\x7F")}) {
            FrameReader reader;
            QCOMPARE(reader.feed(encodeFrame({"first"}) + nonsense + encodeFrame({"second"})).size(), 1);
            QVERIFY(reader.failed());
        }
    }

    void lastWordsKeepTheCauseAboveAnyStack() {
        QRandomGenerator random(3);
        for (const int frames : {0, 100, 190, 250, 390, 400, 20'000}) {
            const QByteArray cause = "Process terminated. The reason\n" +
                                     QByteArray("   at Some.Frame()\n").repeated(frames) + "the end";
            ConsoleTrail trail;
            inPieces(QByteArray("a line of the log\n").repeated(5000) + cause, random, 40,
                     [&trail](const QByteArray& piece) { trail.append(piece); });
            const QString words = trail.lastWords();
            QCOMPARE(words.count("Process terminated. The reason"), 1);
            QVERIFY(words.endsWith("the end") && words.size() < 8100);
            QCOMPARE(words.endsWith(cause), frames <= 400);
        }
    }
};

ATLAS_TEST(StreamsTest)
#include "streams_test.moc"
