#pragma once

#include "core/base/expected.h"

#include <QProcess>
#include <QTemporaryDir>

namespace atlas {

struct MsBuildRequest {
    QStringList solutions;
    QStringList projects;
    QString configuration; ///< Empty for their own default.
    QString install;       ///< Becomes VINTAGE_STORY, unless it is empty.
    bool compile = false;  ///< Restore and build before describing.

    /// The environment that MSBuild gets.
    QProcessEnvironment environment() const;
};

/// One call of MSBuild, from the event loop, which describes each project that the request would build.
/// Destroying it ends the call.
class MsBuild : public QObject {
    Q_OBJECT
public:
    explicit MsBuild(MsBuildRequest request, QObject* parent = nullptr);
    ~MsBuild() override;

signals:
    /// In whole lines.
    void printed(const QString& lines);
    /// Once, and never from within the constructor. parseProjectFacts reads the descriptions.
    void finished(const atlas::Expected<QStringList>& descriptions);

private:
    Status start();
    Expected<QStringList> arguments() const;
    void read();
    void take(const QByteArray& lines);
    Expected<QStringList> outcome() const;

    MsBuildRequest request_;
    QTemporaryDir folder_; ///< For what we tell MSBuild and what it tells us.
    QProcess process_;
    QStringList errors_;
    QString lastWords_;
};

} // namespace atlas
