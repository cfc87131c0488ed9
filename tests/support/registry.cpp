#include "tests/support/registry.h"

#include "tests/support/program.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <map>

namespace atlas::test {
namespace {

auto& registeredTests() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

} // namespace

bool registerTest(const char* file, std::function<std::unique_ptr<QObject>()> create) {
    return registeredTests().emplace(QFileInfo(file).baseName(), std::move(create)).second;
}

int runRegisteredTest(QStringList arguments) {
    const auto test = registeredTests().find(arguments.value(1));
    if (test == registeredTests().end()) {
        qWarning("Name one of these tests, then any Qt Test options:");
        for (const auto& [name, create] : registeredTests())
            qWarning("  %s", qPrintable(name));
        return 2;
    }
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", tempVariable}) {
        QDir(home.path()).mkdir(variable);
        qputenv(variable, home.filePath(variable).toLocal8Bit());
    }
    qputenv("QT_FORCE_STDERR_LOGGING", "1"); // Else on Windows only a debugger sees what failed.
    // This is no address, so a test that fetches without a server of its own fails before it connects.
    qputenv("ATLAS_GAME_CATALOG", "none");
    qputenv("UseSharedCompilation", "false"); // Build servers would outlive the test.
    qputenv("MSBUILDDISABLENODEREUSE", "1");
    qunsetenv("VINTAGE_STORY");
    qunsetenv("ATLAS_KEEP_SCRATCH");
    arguments.removeAt(1);
    return QTest::qExec(test->second().get(), arguments);
}

} // namespace atlas::test
