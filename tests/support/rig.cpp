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
                   {"TMPDIR", path("temp")},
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
    for (const QString& pid : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        if (contents("/proc/" + pid + "/environ").contains("WITNESS=" + path("witness").toUtf8()))
            found += QString::fromUtf8(contents("/proc/" + pid + "/cmdline").replace('\0', ' '));
    }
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
