#pragma once

#include "core/results/report.h"

#include <QSet>

namespace atlas {

/// The suiteName of a result's assembly in one letter case, so that it can be compared.
QString suiteKey(const TestResult& result);

/// "[Suite] name", which tells a test or a class from its namesake in another suite.
QString qualifiedBySuite(const QString& suite, const QString& name);

/// The reverse of qualifiedBySuite: the suite and the name. The suite is empty if `name` has none.
std::pair<QString, QString> splitSuite(const QString& name);

/// The class names that have results in two suites or more.
QSet<QString> classesInSeveralSuites(const std::vector<TestResult>& results);

} // namespace atlas
