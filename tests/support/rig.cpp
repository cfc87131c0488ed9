#include "tests/support/rig.h"

#include "core/staging/folder_copy.h"

#include <QDir>
#include <QRegularExpression>

namespace atlas::test {

Rig::Rig(const QString& name) : name_(name) {
    QDir().mkpath(path("temp"));
    if (const Status copied = copyFolder(buildPath("tests/assemblies/" + name + "/bin"), path("bin"));
        !copied)
        qFatal("%s", qPrintable(copied.error().message));
    put(path("install/VintagestoryLib.dll"), "only its presence is checked");
    QDir().mkpath(path("witness"));
    environment = {{"VINTAGE_STORY", path("install")},
                   {tempVariable, path("temp")},
                   {"WITNESS", path("witness")},
                   {"XDG_CACHE_HOME", path("cache")}};
}

Finished Rig::run(const QStringList& arguments) const {
    return runAtlas(QStringList{"run", assembly()} + arguments, environment);
}

void Rig::start(QProcess& process, const QStringList& arguments) const {
    startProgram(process, buildPath("bin/atlas"), QStringList{"run", assembly()} + arguments, environment);
}

QStringList Rig::survivors() const {
    QStringList found;
#ifdef Q_OS_WIN
    // Each process of the Hostile assembly holds such a file to itself.
    for (const QFileInfo& held : QDir(path("witness")).entryInfoList({"alive-*"})) {
        if (!QFile(held.filePath()).open(QIODevice::ReadOnly))
            found += held.fileName();
    }
#else
    const Finished all = runProgram("ps", {"axeww", "-o", "command"}, {{"WITNESS", {}}});
    if (all.exitCode != 0)
        qFatal("ps failed: %s", qPrintable(all.err));
    found = all.lines().filter("WITNESS=" + root_.path());
#endif
    return found;
}

QStringList Rig::scratchFolders() const {
    QStringList folders;
    for (const QFileInfo& area : QDir(path("temp")).entryInfoList({"atlas-run-*"}, QDir::Dirs)) {
        for (const QFileInfo& folder : QDir(area.filePath()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            folders += folder.filePath();
    }
    return folders;
}

QStringList verdicts(const Finished& run) {
    static const QRegularExpression line(
        R"(^(?|(PASS|FAIL) (?:\[[^\]]+\] )?(.+) \(\d+\.\d\d s\)|(SKIP) (?:\[[^\]]+\] )?(.+?): .*)$)");
    QStringList found;
    for (const QString& text : run.lines()) {
        if (const auto match = line.match(text); match.hasMatch())
            found += match.captured(1) + ' ' + match.captured(2);
    }
    found.sort();
    return found;
}

QStringList verdicts(const Report& report) {
    QStringList found;
    for (const TestResult& result : report.results)
        found += outcomeName(result.outcome).left(4).toUpper() + ' ' + result.name;
    found.sort();
    return found;
}

QString detailsOf(const Finished& run, const QString& name) {
    const QRegularExpression block("^\\S.*" + QRegularExpression::escape(name) + ".*\n((?: {5}.*\n)*+)",
                                   QRegularExpression::MultilineOption);
    return block.match(run.out).captured(1);
}

QString withoutTimes(QString text) {
    return text.replace(QRegularExpression(R"(\d+\.\d\d s)"), "T")
        .replace(QRegularExpression(R"(\d+\.\d\dx)"), "S");
}

std::vector<Json> eventsOf(const Finished& run) {
    std::vector<Json> events;
    for (const QString& line : run.lines())
        events.push_back(Json::parse(line.toStdString(), nullptr, false));
    return events;
}

} // namespace atlas::test
