#pragma once

#include "core/base/expected.h"
#include "core/base/head_tail.h"
#include "core/process/process_tree.h"

namespace atlas {

struct BuildRequest {
    QString project;
    QString configuration;
    QString install; ///< Becomes VINTAGE_STORY, through which projects reference the game. May be empty.
};

/// One call of the .NET SDK on a project, from the event loop. Destroying it ends the SDK's processes.
class Build : public QObject {
    Q_OBJECT
public:
    enum class Goal {
        Locate, ///< Only ask where the assembly goes, which any imported file may decide.
        Compile,
    };
    Build(BuildRequest request, Goal goal, QObject* parent = nullptr);

    /// What the SDK has printed so far.
    QString output() const { return QString::fromUtf8(output_.bytes()); }

signals:
    void printed();
    /// Once, and never from within the constructor. The path is that of the assembly, for Goal::Locate.
    void finished(const atlas::Expected<QString>& assembly);

private:
    void start(const QStringList& moreArguments);
    void conclude(const ProcessEnd& end);

    BuildRequest request_;
    Goal goal_;
    bool frameworkChosen_ = false;
    HeadTail output_;
};

} // namespace atlas
