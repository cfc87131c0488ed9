#include "tests/bench/repository_inputs.h"

#include "tests/support/program.h"

namespace atlas::bench {

QString writeUnitTestProject(const QString& folder, int classes) {
    QString source = "using System.Linq;\nusing Xunit;\nnamespace Units;\n";
    for (int type = 0; type < classes; ++type) {
        source += QString("public class Class%1 {\n").arg(type);
        for (int test = 1; test <= 10; ++test)
            source +=
                QString("[Fact] public void Sums%1() => Assert.Equal(%2, Enumerable.Range(1, %1).Sum());\n")
                    .arg(test)
                    .arg(test * (test + 1) / 2);
        source += "}\n";
    }
    test::put(folder + "/Units.cs", source.toUtf8());
    return test::put(folder + "/Units.csproj",
                     "<Project Sdk='Microsoft.NET.Sdk'>"
                     "<PropertyGroup><TargetFramework>net10.0</TargetFramework></PropertyGroup><ItemGroup>"
                     "<PackageReference Include='Microsoft.NET.Test.Sdk' Version='18.0.1'/>"
                     "<PackageReference Include='xunit' Version='2.9.3'/>"
                     "<PackageReference Include='xunit.runner.visualstudio' Version='3.1.5'/>"
                     "</ItemGroup></Project>");
}

} // namespace atlas::bench
