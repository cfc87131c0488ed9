#pragma once

#include "core/base/expected.h"
#include "core/base/head_tail.h"

#include <QObject>

namespace atlas {

struct BuildRequest {
    QString project;
    QString configuration;
    QString install; ///< Becomes VINTAGE_STORY, through which projects reference the game. May be empty.
};

/// One call of MSBuild on the window's one project, from the event loop. Destroying it ends the call.
class Build : public QObject {
    Q_OBJECT
public:
    enum class Goal {
        Locate, ///< Only ask where the assembly goes, which any imported file may decide.
        Compile,
    };
    Build(const BuildRequest& request, Goal goal, QObject* parent = nullptr);

    /// What the SDK has printed so far.
    QString output() const { return QString::fromUtf8(output_.bytes()); }

signals:
    void printed();
    /// Once, and never from within the constructor. The assembly is that of the newest framework that runs
    /// here.
    void finished(const atlas::Expected<QString>& assembly);

private:
    HeadTail output_;
};

} // namespace atlas
