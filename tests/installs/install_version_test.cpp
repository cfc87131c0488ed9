#include "tests/installs/download_service.h"
#include "tests/support/registry.h"

using namespace atlas;
using namespace atlas::test;

class InstallVersionTest : public QObject {
    Q_OBJECT
private slots:
    void isTheNameOfACachedFolder() {
        put(installsFolder() + "/1.23.0-rc.1/VintagestoryLib.dll", "");
        QCOMPARE(gameVersionOf(installsFolder() + "/1.23.0-rc.1/").value_or(""), "1.23.0-rc.1");
    }

    void isTheNewestMarkerAmongTheAssets() {
        const QTemporaryDir install;
        put(install.filePath("VintagestoryAPI.dll"), "no library");
        QVERIFY(!gameVersionOf(install.path()));
        for (const char* name : {"version-1.9.0.txt", "version-1.22.0-rc.2.txt", "version-notes.txt"})
            put(install.filePath("assets/") + name, "");
        QCOMPARE(gameVersionOf(install.path()).value_or(""), "1.22.0-rc.2");
    }
};

ATLAS_TEST(InstallVersionTest)
#include "install_version_test.moc"
