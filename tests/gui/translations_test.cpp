#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QDomDocument>
#include <QLibraryInfo>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace atlas::test;

class TranslationsTest : public QObject {
    Q_OBJECT

    static QStringList placeholders(const QString& text) {
        static const QRegularExpression placeholder(R"(%(\d|Ln)|\{\w+\})");
        QStringList found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
            found += match.captured();
        found.sort();
        return found;
    }

private slots:
    void everyStringIsTranslated_data() {
        QTest::addColumn<QString>("file");
        for (const char* file : {"atlas_de.ts", "atlas_fr.ts", "atlas_en.ts"})
            QTest::newRow(file) << file;
    }

    /// Extracts the strings afresh, so that one which was added to the sources alone is missed too.
    void everyStringIsTranslated() {
        QFETCH(QString, file);
        const QTemporaryDir folder;
        const QString copy = put(folder.filePath(file), contents(sourcePath("translations/" + file)));
        QStringList arguments{sourcePath("gui"), "-I", sourcePath(""), "-locations", "none", "-ts", copy};
        if (file == "atlas_en.ts")
            arguments.prepend("-pluralonly");
        QCOMPARE(runProgram(QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lupdate", arguments).exitCode,
                 0);
        QDomDocument document;
        QVERIFY(document.setContent(contents(copy)));
        const QDomNodeList messages = document.elementsByTagName("message");
        QVERIFY(messages.size() > 10);
        for (int index = 0; index < messages.size(); ++index) {
            const QString source = messages.at(index).firstChildElement("source").text();
            const QDomElement translation = messages.at(index).firstChildElement("translation");
            QVERIFY2(!translation.hasAttribute("type"),
                     qPrintable(translation.attribute("type") + ": " + source));
            const QDomNodeList forms = translation.elementsByTagName("numerusform");
            for (int form = 0; form < std::max(1, forms.size()); ++form) {
                const QString text = (forms.isEmpty() ? translation : forms.at(form).toElement()).text();
                QVERIFY2(!text.isEmpty() && placeholders(text) == placeholders(source), qPrintable(source));
            }
        }
    }
};

ATLAS_TEST(TranslationsTest)
#include "translations_test.moc"
