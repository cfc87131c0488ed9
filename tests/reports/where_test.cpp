#include "core/where/where.h"
#include "tests/support/registry.h"

using namespace atlas;

class WhereTest : public QObject {
    Q_OBJECT

    /// The methods of the selected scenarios, or the error.
    static QString selected(const QString& expression) {
        const std::vector<Scenario> scenarios{
            {"Opens (east) & west", "Ns.Chests", "A", {{"Category", "Slow"}, {"Category", "World"}}},
            {"Ns.Chests.B(x: 1)", "Ns.Chests", "B", {{"category", "Fast"}, {"Needs", "a=b\\c"}}},
            {"Ns.Doors.C", "Ns.Doors", "C"}};
        const auto where = parseWhere(expression);
        if (!where)
            return where.error().message;
        QString methods;
        for (const Scenario& scenario : scenarios)
            methods += (*where)(scenario) ? scenario.method : "";
        return methods;
    }

private slots:
    void selects() {
        const QList<std::pair<QString, QString>> cases{{"chests", "AB"},
                                                       {"east", ""},
                                                       {"fullyqualifiedname = ns.chests.b", "B"},
                                                       {R"(DisplayName~\(east\) \& W)", "A"},
                                                       {"Category=world", "A"},
                                                       {"CATEGORY~s", "AB"},
                                                       {"Category!=Slow", "BC"},
                                                       {"Category!~or", "BC"},
                                                       {"Unknown=x", ""},
                                                       {"Unknown!=x", "ABC"},
                                                       {R"(Needs=a\=b\\c)", "B"},
                                                       {"Doors|Chests&Category=Fast", "BC"},
                                                       {" ( Doors|Chests ) & Category=Fast", "B"},
                                                       {QString("x|").repeated(50'000) + "Doors", "C"}};
        for (const auto& [expression, methods] : cases)
            QCOMPARE(selected(expression), methods);
    }

    void namesThePositionOfAnError() {
        const QList<std::pair<QString, int>> cases{{"", 1},
                                                   {"a&", 3},
                                                   {"a||b", 3},
                                                   {"a&(b", 3},
                                                   {"a)", 2},
                                                   {"( )", 3},
                                                   {"a=", 3},
                                                   {"=a", 1},
                                                   {"a==b", 3},
                                                   {"a=b=c", 4},
                                                   {"!a", 1},
                                                   {"a!b", 2},
                                                   {"a\\b", 2},
                                                   {"a\\", 2},
                                                   {"(a)b", 4},
                                                   {"M(x)", 2},
                                                   {QString(100'000, '('), 101}};
        for (const auto& [expression, position] : cases)
            VERIFY_CONTAINS(selected(expression), QString("at position %1:").arg(position));
    }
};

ATLAS_TEST(WhereTest)
#include "where_test.moc"
