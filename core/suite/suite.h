#pragma once

#include <QList>
#include <QString>
#include <QStringList>

#include <span>
#include <vector>

namespace atlas {

struct Trait {
    QString name;
    QString value;
};

/// One of xUnit's test cases: a fact, a theory's row, or a theory whose rows only appear as it runs.
struct Scenario {
    QString name; ///< The display name, which need not be unique.
    QString className;
    QString method;
    QList<Trait> traits;
    QString collection;     ///< Empty for a class that has a collection to itself.
    bool runsAlone = false; ///< Its collection is defined with DisableParallelization.
    QString sourceFile;     ///< Only after a discovery with sources, and only from a portable .pdb.
    int sourceLine = 0;
};

/// What discovery found in an assembly, sorted by class and then by name.
struct Suite {
    std::vector<Scenario> scenarios;
    bool hasHarness = false;
    QString name;           ///< As reports know it: the suiteName() of Target::resultsAssembly().
    QStringList classOrder; ///< The order that the assembly's own ITestCollectionOrderer asks for, if any.

    std::span<const Scenario> scenariosOf(const QString& className) const;
};

/// A theory row's name up to its parenthesis.
QString withoutArguments(const QString& name);

} // namespace atlas
