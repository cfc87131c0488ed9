#include "core/project/moved_source.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>

using namespace atlas;
using namespace atlas::test;

class MovedSourceTest : public QObject {
    Q_OBJECT
private slots:
    void followsTheProject() {
        const QTemporaryDir root;
        const auto file = [&](const QString& path) { return put(root.filePath(path), ""); };
        const QString original = file("built/suite/src/A.cs");
        const QString copied = file("copy/suite/src/A.cs");
        const QString assembly = file("copy/suite/bin/Tests.dll");
        file("copy/suite/A.cs");

        QCOMPARE(locateSource(original, file("built/suite/bin/Tests.dll")), original);
        QCOMPARE(locateSource(original, assembly), copied);
        QCOMPARE(locateSource("/_/suite/src/A.cs", assembly), copied);
        QCOMPARE(locateSource(R"(D:\ci\suite\src\A.cs)", assembly), copied);
        const QString namesake = file("library/src/A.cs");
        QCOMPARE(locateSource(namesake, assembly), namesake);
        QCOMPARE(locateSource("/_/Gone.cs", assembly), "/_/Gone.cs");
        QCOMPARE(locateSource("", assembly), "");
    }
};

ATLAS_TEST(MovedSourceTest)
#include "moved_source_test.moc"
