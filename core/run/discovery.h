#pragma once

#include "core/base/expected.h"
#include "core/suite/suite.h"

#include <QObject>

namespace atlas {

/// Lists an assembly's scenarios in a host process, from the event loop. The harness may stage files in
/// the assembly's folder meanwhile. Destroying it ends the process.
class Discovery : public QObject {
    Q_OBJECT
public:
    enum class Detail { Names, WithSources };
    Discovery(const Target& target, Detail detail, QObject* parent = nullptr);

signals:
    /// Once, and never from within the constructor.
    void finished(const atlas::Expected<std::shared_ptr<const atlas::Suite>>& suite);

private:
    void finish(const Expected<Suite>& suite);

    bool finished_ = false;
};

} // namespace atlas
