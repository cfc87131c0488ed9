#include "core/base/text.h"
#include "tests/support/registry.h"

using namespace atlas;
using namespace std::chrono_literals;

class TextTest : public QObject {
    Q_OBJECT
private slots:
    void roundsEveryTieAwayFromZero() {
        for (int hundredths = 0; hundredths < 20'000; ++hundredths) {
            const Duration tie = hundredths * 10ms + 5ms;
            const auto text = [](int n) { return QString::asprintf("%d.%02d s", n / 100, n % 100); };
            QCOMPARE(formatSeconds(tie), text(hundredths + 1));
            QCOMPARE(formatSeconds(tie - Duration(1)), text(hundredths));
        }
        QCOMPARE(formatDecimal(7.25, 1), "7.3");
        QCOMPARE(toMilliseconds(1500us), 2);
        QCOMPARE(toMilliseconds(1499us), 1);
    }

    void detailCannotLeaveItsIndent() {
        QCOMPARE(indentedDetail("a\r\nb\rPASS c\x1b[0m\n\n"), "     a\n     b\\u000DPASS c\\u001B[0m\n");
        QCOMPARE(indentedDetail(" \n"), "");
        QCOMPARE(visibleLine("a\nb"), "a\\u000Ab");
    }
};

ATLAS_TEST(TextTest)
#include "text_test.moc"
