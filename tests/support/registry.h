#pragma once

#include <QTest>

#include <functional>
#include <memory>

namespace atlas::test {

bool registerTest(const char* file, std::function<std::unique_ptr<QObject>()> create);

/// Runs the test class of the file that the first argument names; the rest go to Qt Test.
/// The user's cache, data and settings folders are replaced with temporary ones first.
int runRegisteredTest(QStringList arguments);

} // namespace atlas::test

/// Ends each <subject>_test.cpp, so that a folder's tests share one program and one link.
#define ATLAS_TEST(Class)                                                                                    \
    static const bool registered##Class =                                                                    \
        atlas::test::registerTest(__FILE__, [] { return std::make_unique<Class>(); });

/// Verifies that an Expected holds a value, and shows its error if not.
#define VERIFY_OK(expected)                                                                                  \
    do {                                                                                                     \
        const auto& checked = (expected);                                                                    \
        QVERIFY2(bool(checked), checked ? "" : qPrintable(checked.error().message));                         \
    } while (false)

/// Verifies that `text` contains `part`, and shows `text` if not.
#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const auto searched = QString(text);                                                                 \
        QVERIFY2(searched.contains(part), qPrintable("in: " + searched.left(4000)));                         \
    } while (false)

/// For a test of what Windows lacks.
#ifdef Q_OS_WIN
#define SKIP_ON_WINDOWS(why) QSKIP(why)
#else
#define SKIP_ON_WINDOWS(why)
#endif
