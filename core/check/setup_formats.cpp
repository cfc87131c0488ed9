#include "core/check/setup_formats.h"

#include "core/base/json.h"
#include "core/base/text.h"

#include <QFileInfo>

#include <algorithm>

namespace atlas {
namespace {

QString nameOf(ModSource::Form form) {
    return std::array{"folder", "zip", "dll", "missing", "unsupported"}[size_t(form)];
}

QString nameOf(ModSource::Declared origin) {
    return std::array{"assembly", "class", "manifest"}[size_t(origin)];
}

QStringList filesToStage(const Setup& setup) {
    QStringList labels;
    for (const StagingStep& step : setup.staging) {
        if (step.action == StagingStep::Action::Replace)
            labels += step.label;
    }
    return labels;
}

QString stagingSummary(const Setup& setup) {
    if (setup.staging.empty() && !setup.problems.empty())
        return "not possible";
    const QStringList files = filesToStage(setup);
    return files.isEmpty() ? "not needed" : "needed, and done by the next run: " + files.join(", ");
}

Json textOrNull(const QString& text) {
    return text.isEmpty() ? Json() : Json(text);
}

Json jsonOfSetup(const Setup& setup) {
    Json classes = Json::array();
    for (const ClassSetup& described : setup.classes) {
        Json mods = Json::array();
        for (const ModSource& mod : described.mods)
            mods.push_back({{"path", mod.path}, {"form", nameOf(mod.form)}, {"origin", nameOf(mod.origin)}});
        Json dataFiles = Json::array();
        for (const DataFile& data : described.dataFiles)
            dataFiles.push_back({{"path", data.path}, {"target", data.target}});
        classes.push_back({{"class", described.name},
                           {"mods", mods},
                           {"saveFile", textOrNull(described.saveFile)},
                           {"dataFiles", dataFiles}});
    }
    Json problems = Json::array();
    for (const SetupProblem& problem : setup.problems)
        problems.push_back({{"message", problem.message}, {"classes", problem.classes}});
    return {{"v", 1},
            {"assembly", setup.assembly},
            {"install", textOrNull(setup.install)},
            {"stagingNeeded", setup.staging.empty() ? Json() : Json(!filesToStage(setup).isEmpty())},
            {"runtime", setup.runtime},
            {"targetFramework", textOrNull(setup.targetFramework)},
            {"harnessVersion", textOrNull(setup.harnessVersion)},
            {"classes", classes},
            {"problems", problems},
            {"exitCode", setup.problems.empty() ? 0 : 1}};
}

/// A repository's plain xUnit suite runs without the game, so the lack of one is no problem of it.
Setup asOneOfSeveral(Setup suite) {
    if (suite.harnessVersion.isEmpty())
        std::erase_if(suite.problems, [](const SetupProblem& problem) { return problem.ofInstall; });
    return suite;
}

} // namespace

QString setupText(const Setup& setup) {
    QStringList lines{
        "Assembly: " + setup.assembly,
        "Install:  " + (setup.install.isEmpty() ? "none" : setup.install),
        "Staging:  " + stagingSummary(setup),
        "Runtime:  .NET " + setup.runtime +
            (setup.targetFramework.isEmpty() ? "" : ", built for " + setup.targetFramework),
        "Harness:  " + (setup.harnessVersion.isEmpty() ? "none (plain xUnit)" : setup.harnessVersion),
        "",
    };
    for (const ClassSetup& described : setup.classes) {
        lines += described.name;
        for (const ModSource& mod : described.mods)
            lines += QString("  mod   %1 (%2, from %3)").arg(mod.path, nameOf(mod.form), nameOf(mod.origin));
        if (!described.saveFile.isEmpty())
            lines += "  save  " + described.saveFile;
        for (const DataFile& data : described.dataFiles)
            lines += "  data  " + data.path + (data.target.isEmpty() ? "" : " -> " + data.target);
    }
    lines << ""
          << (setup.problems.empty() ? "No problems found."
                                     : QString("Problems (%1):").arg(setup.problems.size()));
    for (const SetupProblem& problem : setup.problems) {
        for (const QString& line : problem.message.split('\n'))
            lines += "  " + line;
        if (!problem.classes.isEmpty())
            lines += "     in " + problem.classes.join(", ");
    }
    std::ranges::transform(lines, lines.begin(), visibleLine);
    return lines.join('\n') + '\n';
}

QByteArray setupJson(const Setup& setup) {
    return jsonText(jsonOfSetup(setup), 2);
}

QString setupText(const std::vector<Setup>& suites) {
    QString text;
    QStringList troubled;
    for (const Setup& suite : suites) {
        const Setup judged = asOneOfSeveral(suite);
        text += setupText(judged) + '\n';
        if (!judged.problems.empty())
            troubled += visibleLine(QFileInfo(suite.assembly).fileName());
    }
    return text + QString("Checked %1 suite(s): %2.\n")
                      .arg(QString::number(suites.size()),
                           troubled.isEmpty() ? "no problems" : "problems in " + troubled.join(", "));
}

QByteArray setupJson(const std::vector<Setup>& suites) {
    Json listed = Json::array();
    for (const Setup& suite : suites) {
        listed.push_back(jsonOfSetup(asOneOfSeveral(suite)));
        listed.back().erase("v");
    }
    return jsonText({{"v", 1}, {"suites", listed}, {"exitCode", hasProblems(suites) ? 1 : 0}}, 2);
}

bool hasProblems(const std::vector<Setup>& suites) {
    return std::ranges::any_of(suites,
                               [](const Setup& suite) { return !asOneOfSeveral(suite).problems.empty(); });
}

} // namespace atlas
