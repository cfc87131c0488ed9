#include "core/results/suites.h"

#include <QHash>

namespace atlas {

QString suiteKey(const TestResult& result) {
    return suiteName(result.assembly).toCaseFolded();
}

QString qualifiedBySuite(const QString& suite, const QString& name) {
    return '[' + suite + "] " + name;
}

std::pair<QString, QString> splitSuite(const QString& name) {
    const qsizetype end = name.startsWith('[') ? name.indexOf("] ") : -1;
    return end < 0 ? std::pair(QString(), name) : std::pair(name.mid(1, end - 1), name.mid(end + 2));
}

QSet<QString> classesInSeveralSuites(const std::vector<TestResult>& results) {
    QHash<QString, const TestResult*> firstOfClass;
    QSet<QString> classes;
    for (const TestResult& result : results) {
        if (result.assembly.isEmpty())
            continue;
        const TestResult*& first = firstOfClass[result.className];
        if (!first)
            first = &result;
        else if (first->assembly != result.assembly && suiteKey(*first) != suiteKey(result))
            classes.insert(result.className);
    }
    return classes;
}

} // namespace atlas
