#include "core/project/run_command.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace atlas {
namespace {

QString whereCondition(const QString& property, QString value) {
    static const QRegularExpression special(R"(([\\()&|=!~]))");
    return property + value.replace(special, R"(\\1)");
}

/// Names a whole class or method where that takes nothing more, so that the line stays short.
QString whereExpression(const Suite& suite, const std::vector<int>& scenarios) {
    const auto methodOf = [](const Scenario& scenario) { return scenario.className + '.' + scenario.method; };
    std::vector<bool> chosen(suite.scenarios.size());
    for (const int index : scenarios)
        chosen[index] = true;
    QSet<QString> methodsLeftOut;
    for (size_t index = 0; index < chosen.size(); ++index) {
        if (!chosen[index])
            methodsLeftOut.insert(methodOf(suite.scenarios[index]));
    }
    const QString allLeftOut = methodsLeftOut.values().join('\n').toCaseFolded();

    QHash<QString, bool> wholeClasses;
    QStringList conditions;
    for (const int index : scenarios) {
        const Scenario& scenario = suite.scenarios[index];
        const QString prefix = scenario.className + '.';
        if (!wholeClasses.contains(prefix))
            wholeClasses.insert(prefix, !allLeftOut.contains(prefix.toCaseFolded()));
        if (wholeClasses.value(prefix))
            conditions += whereCondition("FullyQualifiedName~", prefix);
        else if (!methodsLeftOut.contains(methodOf(scenario)))
            conditions += whereCondition("FullyQualifiedName=", methodOf(scenario));
        else if (scenario.name.startsWith(prefix))
            conditions += whereCondition("DisplayName=", scenario.name);
        else // Another class may have that name too.
            conditions += whereCondition("FullyQualifiedName=", methodOf(scenario)) + '&' +
                          whereCondition("DisplayName=", scenario.name);
    }
    conditions.removeDuplicates();
    return conditions.join('|');
}

} // namespace

Shell nativeShell() {
    return QSysInfo::productType() == "windows" ? Shell::PowerShell : Shell::Posix;
}

QString shellWord(const QString& word, Shell shell) {
    static const QRegularExpression plain(R"(\A[\w./:+-]+\z)");
    // PowerShell takes typographic single quotes for quotes too.
    static const QRegularExpression powerShellQuote("(['\u2018-\u201B])");
    if (plain.match(word).hasMatch())
        return word;
    QString quoted = word;
    if (shell == Shell::Posix)
        quoted.replace('\'', R"('\'')");
    else
        quoted.replace(powerShellQuote, R"(\1\1)");
    return '\'' + quoted + '\'';
}

QString commandLine(QStringList words, Shell shell) {
    for (QString& word : words)
        word = shellWord(word, shell);
    return words.join(' ');
}

QString whereMethods(const QString& className, const QStringList& methods) {
    constexpr int mostMethods = 3;
    if (methods.isEmpty() || methods.size() > mostMethods)
        return whereCondition("FullyQualifiedName~", className + '.');
    QStringList conditions;
    for (const QString& method : methods)
        conditions += whereCondition("FullyQualifiedName=", className + '.' + method);
    return conditions.join('|');
}

QString equivalentCommand(const CommandSubject& subject, const RunPlan& plan, const Suite& suite,
                          const std::vector<int>& scenarios, Shell shell) {
    const bool compares = subject.installs.size() > 1;
    QStringList words{"atlas", compares ? "parity" : "test", QDir::toNativeSeparators(subject.path)};
    if (scenarios.size() < suite.scenarios.size())
        words << "--where" << whereExpression(suite, scenarios);
    for (const QString& install : subject.installs)
        words << "--install" << install;
    if (compares && !subject.expectations.isEmpty())
        words << "--expect" << QDir::toNativeSeparators(subject.expectations);
    if (!subject.configuration.isEmpty())
        words << "--configuration" << subject.configuration;
    words << "--parallel" << QString::number(plan.workers);
    if (plan.classTimeout && *plan.classTimeout != defaultWorkerTimeout)
        words << "--worker-timeout"
              << QString::number(std::chrono::ceil<std::chrono::seconds>(*plan.classTimeout).count());
    if (plan.crashRetries > 0)
        words << "--retry-crashed" << QString::number(plan.crashRetries);
    if (plan.ignoreCollections)
        words << "--ignore-collections";
    return commandLine(words, shell);
}

} // namespace atlas
