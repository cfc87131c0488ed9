#pragma once

#include <QList>
#include <QMap>
#include <QString>

#include <memory>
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
    QString collection;     ///< The name of its [Collection]; empty without one.
    bool runsAlone = false; ///< Its collection is defined with DisableParallelization.
    QString sourceFile;     ///< Only after a discovery with sources, and only from a portable .pdb.
    int sourceLine = 0;
};

/// What discovery found in an assembly, sorted by class and then by name.
struct Suite {
    std::vector<Scenario> scenarios;
    bool hasHarness = false;

    std::span<const Scenario> scenariosOf(const QString& className) const;
};

/// A theory row's name up to its parenthesis.
QString withoutArguments(const QString& name);

/// An assembly and the game install to run it on.
struct Target {
    QString name;     ///< The install's name in a parity run; otherwise empty.
    QString assembly; ///< Absolute.
    QString install;  ///< Absolute; may be empty for discovery.
    QMap<QString, QString> environment;
    /// When `assembly` is in a private copy, the user's own file: reports and remembered times name that.
    QString original;
    /// Spares a run its discovery, and fixes the scenario indices that its events carry.
    std::shared_ptr<const Suite> suite;

    const QString& reportedAssembly() const { return original.isEmpty() ? assembly : original; }
};

} // namespace atlas
