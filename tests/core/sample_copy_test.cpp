#include "core/staging/sample.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTemporaryDir>

using namespace atlas;
using namespace atlas::test;

class SampleCopyTest : public QObject {
    Q_OBJECT
    std::optional<QTemporaryDir> root_;

    void ship(const QByteArray& build) const {
        put(root_->filePath("shipped/suite/bin/Sample.Scenarios.dll"), build);
        put(root_->filePath("shipped/suite/A.cs"), "source");
    }
    QString copied(const QString& relative) const { return root_->filePath("data/sample" + relative); }
    Expected<Sample> prepare() const { return prepareSample(root_->filePath("shipped"), copied("")); }

private slots:
    void init() { root_.emplace(); }

    void saysWhenNoneIsShipped() { VERIFY_CONTAINS(prepare().error().message, "no sample"); }

    void keepsEditsAndBuildsWhileTheShippedOneStays() {
        ship("first");
        QFile::setPermissions(root_->filePath("shipped/suite/A.cs"), QFile::ReadOwner);
        QCOMPARE(contents(prepare()->assembly), "first");
        put(copied("/suite/A.cs"), "edited");
        put(prepare()->assembly, "rebuilt");
        QCOMPARE(contents(prepare()->assembly), "rebuilt");
        QCOMPARE(contents(copied("/suite/A.cs")), "edited");
    }

    void replacesACopyThatWasOnlyRunAndBuilt() {
        ship("first");
        put(prepare()->assembly, "rebuilt");
        put(copied("/suite/obj/project.assets.json"), "{}");
        ship("second");
        const auto sample = prepare();
        QCOMPARE(contents(sample->assembly), "second");
        QCOMPARE(sample->editsMovedTo, "");
        QCOMPARE(QDir(root_->filePath("data")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 1);
    }

    void movesEachEditedCopyAside() {
        ship("first");
        VERIFY_OK(prepare());
        put(copied("/suite/A.cs"), "edited");
        ship("second");
        const QString firstAside = prepare()->editsMovedTo;
        put(copied("/suite/Mine.cs"), "added");
        ship("third");
        const auto sample = prepare();
        QCOMPARE(contents(sample->assembly), "third");
        QCOMPARE(contents(firstAside + "/suite/A.cs"), "edited");
        QCOMPARE(contents(sample->editsMovedTo + "/suite/Mine.cs"), "added");
    }
};

ATLAS_TEST(SampleCopyTest)
#include "sample_copy_test.moc"
