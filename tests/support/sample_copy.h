#pragma once

#include "core/staging/folder_copy.h"
#include "tests/support/program.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace atlas::test {

/// Makes a built output use the stand-in for Atlas "0.11" or "0.17".
inline void useHarness(const QString& assembly, const QString& version) {
    const QString from =
        buildPath("share/atlas-explorer/sample/harness") + (version == "0.17" ? "" : '/' + version);
    for (const char* name : {"/Atlas.dll", "/Atlas.pdb", "/Atlas.XUnit.dll", "/Atlas.XUnit.pdb"})
        put(QFileInfo(assembly).path() + name, contents(from + name));
}

/// The built sample in a temporary folder with an awkward name, for a test to stage, run and damage.
class SampleCopy {
public:
    SampleCopy() {
        if (const Status copied = copyFolder(buildPath("share/atlas-explorer/sample"), path("")); !copied)
            qFatal("%s", qPrintable(copied.error().message));
    }

    QString path(const QString& relative) const { return root_.filePath("Bob's sämple/" + relative); }
    QString output(const QString& name) const { return path("suite/bin/" + name); }
    QString assembly() const { return output("Sample.Scenarios.dll"); }
    QString modScenarios() const {
        return path("tests/Beekeeping.Scenarios/bin/Debug/net10.0/Beekeeping.Scenarios.dll");
    }
    QString unitTests() const {
        return path("tests/Beekeeping.Tests/bin/Debug/net10.0/Beekeeping.Tests.dll");
    }
    QString install(const QString& name) const { return path("installs/" + name); }
    Environment on(const QString& name) const { return {{"VINTAGE_STORY", install(name)}}; }

private:
    QTemporaryDir root_;
};

} // namespace atlas::test
