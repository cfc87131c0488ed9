#pragma once

#include "core/staging/folder_copy.h"
#include "tests/support/program.h"

#include <QTemporaryDir>

namespace atlas::test {

/// The built sample in a temporary folder with an awkward name, for a test to stage, run and damage.
class SampleCopy {
public:
    SampleCopy() {
        if (const Status copied = copyFolder(buildPath("share/atlas-explorer/sample"), path("")); !copied)
            qFatal("%s", qPrintable(copied.error().message));
    }

    QString path(const QString& relative) const { return root_.filePath("sämple copy/" + relative); }
    QString output(const QString& name) const { return path("suite/bin/" + name); }
    QString assembly() const { return output("Sample.Scenarios.dll"); }
    QString install(const QString& name) const { return path("installs/" + name); }
    Environment on(const QString& name) const { return {{"VINTAGE_STORY", install(name)}}; }

private:
    QTemporaryDir root_;
};

} // namespace atlas::test
