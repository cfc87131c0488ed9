#include "core/diff/line_diff.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace atlas;

class LineDiffTest : public QObject {
    Q_OBJECT

    /// A character for each line of either text: "x" where it differs.
    static QString marks(const QString& left, const QString& right) {
        QString text;
        for (const std::vector<bool>& side : differingLines(left.split('\n'), right.split('\n'))) {
            for (const bool differs : side)
                text += differs ? 'x' : '.';
            text += ' ';
        }
        return text.trimmed();
    }

private slots:
    void marksWhatTheOtherSideLacks() {
        QCOMPARE(marks("a\nb\nc", "a\nB\nc\nd"), ".x. .x.x");
        QCOMPARE(marks("a\nb\na", "a\na\nb\na"), "... .x..");
        QCOMPARE(marks("a\r\nb\nc", "c\nb\na"), "... ...");
        QCOMPARE(marks("", "a"), "x x");
    }

    void ignoresTimestampsAndScratchPaths() {
        const QString one(32, 'a');
        const QString other(32, '0');
        QCOMPARE(marks("9.1.2027 09:59:59 [Event] up", "10.1.2027 10:00:01 [Event] up"), ". .");
        QCOMPARE(marks("at 2027-01-09T09:59:59.123Z", "at 2027-01-10T10:00:01.5+01:00"), ". .");
        QCOMPARE(marks("9:59:59 AM a [09:59:59]", "1:00:00 PM a [13:00:00]"), ". .");
        QCOMPARE(marks("in /tmp/atlas-run-Ab12Cd/1/atlas/" + one + "/Logs",
                       "in /var/t/atlas-run-zzzzzz/12/atlas/" + other + "/Logs"),
                 ". .");
        QCOMPARE(
            marks("'C:\\a b\\.atlas-copy-" + one + "\\M.dll'", "'C:\\a b\\.atlas-copy-" + other + "\\M.dll'"),
            ". .");
        QCOMPARE(marks("/tmp/atlas-run-Ab12Cd/1/a.txt", "/tmp/atlas-run-Ab12Cd/2/b.txt"), "x x");
        QCOMPARE(marks("Actual: 00:00:05", "Actual: 00:00:07"), "x x");
        QCOMPARE(marks("version 1.21.5", "version 1.22.0"), "x x");
    }

    void takesTextsWithNothingInCommonAndLinesOfAnyLength() {
        QStringList left{QString("atlas").repeated(100'000)};
        QStringList right{QString("1.").repeated(250'000)};
        for (int line = 0; line < 50'000; ++line) {
            left += QString::number(line);
            right += QString::number(-1 - line);
        }
        for (const std::vector<bool>& side : differingLines(left, right))
            QCOMPARE(std::count(side.begin(), side.end(), true), left.size());
    }
};

ATLAS_TEST(LineDiffTest)
#include "line_diff_test.moc"
