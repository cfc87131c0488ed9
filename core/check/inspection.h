#pragma once

#include "core/base/expected.h"
#include "core/process/host.h"

#include <QHash>
#include <QStringList>

#include <optional>
#include <vector>

namespace atlas {

struct AttributeData {
    QString type;
    int depth = 0; ///< 0 on the class itself, 1 on its base, and so on.
    /// By name; the constructor's have an empty one. A named argument that is null is left out.
    QHash<QString, QStringList> arguments;
};

using Attributes = std::vector<AttributeData>;

/// The harness's attributes of one name, such as "AtlasWorld".
Attributes harnessAttributes(const Attributes& all, const QString& name);

struct InspectedClass {
    QString name;
    Attributes attributes; ///< Its own first, then those of its bases.

    /// Whether the [AtlasWorld] that applies to the class sets this flag.
    bool worldHas(const QString& flag) const;
    /// An argument of that attribute; empty if it is not given.
    QStringList worldArgument(const QString& argument) const;
};

/// An assembly's metadata, as the host reads it.
struct Inspection {
    QString runtime;
    QString harnessVersion;
    Attributes attributes;
    std::vector<InspectedClass> classes;                 ///< Those with scenarios.
    std::vector<std::pair<QString, QString>> unloadable; ///< Type and cause.
};

/// A host that reads metadata. Each call waits for its reply.
class Inspector {
public:
    Inspector(const Launch& launch, QString assembly);
    ~Inspector();

    Expected<Inspection> describe();

    /// Puts one of the questions in core/host/Questions.cs, once. The error is .NET's own message.
    Expected<QStringList> ask(const QStringList& question);

    /// Why the host stopped replying, if it did. Nothing that was asked since then has a true answer.
    const std::optional<Error>& failure() const { return failure_; }

private:
    /// The frames that a command brings, up to one of the given kinds. None after a failure.
    QList<QStringList> exchange(const QStringList& command, const QStringList& lastKinds);

    QString assembly_;
    std::optional<Error> failure_;
    bool ended_ = false;
    QHash<QStringList, QStringList> replies_;
    Host host_;
};

/// Describes an assembly with an Inspector of its own.
Expected<Inspection> inspect(const QString& assembly, const QString& install);

} // namespace atlas
