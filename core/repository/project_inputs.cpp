#include "core/repository/project_inputs.h"

#include "core/base/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace atlas {
namespace {

/// Whether this text of a project can ask about the world outside its files and the environment.
bool looksOutside(const QString& text) {
    // Every Directory.Build and Directory.Packages file above a project is an input anyway.
    static const QRegularExpression outside(
        R"(Exists\s*\(|\[(?!MSBuild\]|System\.(IO\.Path|String)\])[\w.]+\]::|Registry|FileExists|)"
        R"(\A(?!.*Directory\.(Build|Packages)\.).*FileAbove)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    return outside.match(text).hasMatch();
}

bool elementLooksOutside(const QXmlStreamReader& xml) {
    // The SDK imports whatever file these properties name.
    static const QRegularExpression importingProperty(R"(\ACustom(Before|After)|(Props|Targets)(Path)?\z)",
                                                      QRegularExpression::CaseInsensitiveOption);
    const QXmlStreamAttributes attributes = xml.attributes();
    return importingProperty.match(xml.name().toString()).hasMatch() ||
           attributes.hasAttribute("InitialTargets") ||
           (xml.name() == u"ProjectReference" && attributes.value("Include").contains('*')) ||
           std::ranges::any_of(attributes, [](const QXmlStreamAttribute& attribute) {
               return looksOutside(attribute.value().toString());
           });
}

/// The files that an MSBuild file imports; nothing if reading it cannot tell all that it depends on.
std::optional<QStringList> importsOf(const QString& file) {
    const auto text = readTextFile(file);
    if (!text)
        return std::nullopt;
    QStringList imports;
    QXmlStreamReader xml(*text);
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isStartElement() && xml.name() == u"Target") {
            xml.skipCurrentElement(); // No target of the project's own runs while it is described.
        } else if (xml.isStartElement() ? elementLooksOutside(xml)
                                        : xml.isCharacters() && looksOutside(xml.text().toString())) {
            return std::nullopt;
        } else if (xml.isStartElement() && xml.name() == u"Import" && !xml.attributes().hasAttribute("Sdk")) {
            QString path = xml.attributes().value("Project").toString().trimmed().replace('\\', '/');
            if (path.startsWith("$([MSBuild]::GetPathOfFileAbove("))
                continue;
            path.replace("$(MSBuildThisFileDirectory)", "./");
            if (std::ranges::any_of(path, [](QChar c) { return QStringView(u"$*?;%").contains(c); }))
                return std::nullopt;
            imports += QDir::cleanPath(QFileInfo(file).dir().absoluteFilePath(path));
        }
    }
    return xml.hasError() ? std::nullopt : std::optional(imports);
}

QStringList foldersAbove(const QStringList& files) {
    QStringList folders;
    for (const QString& file : files) {
        QDir folder = QFileInfo(file).dir();
        do {
            folders += folder.path();
        } while (folder.cdUp());
    }
    folders.removeDuplicates();
    return folders;
}

} // namespace

std::optional<QStringList> projectInputs(const MsBuildRequest& request,
                                         const std::vector<ProjectFacts>& projects) {
    QStringList otherFiles = request.solutions;
    QStringList msBuildFiles;
    for (const ProjectFacts& facts : projects) {
        msBuildFiles << facts.project << facts.project + ".user";
        if (!facts.solution.isEmpty())
            otherFiles += facts.solution;
    }
    otherFiles.removeDuplicates();
    for (const QString& solution : otherFiles) {
        const QFileInfo file(solution);
        for (const char* when : {"before.", "after."}) {
            for (const char* suffix : {".sln.targets", ".slnx.targets"})
                msBuildFiles += file.dir().filePath(when + file.completeBaseName() + suffix);
        }
    }
    for (const QDir folder : foldersAbove(otherFiles + msBuildFiles)) {
        if (folder.exists("Directory.Build.rsp"))
            return std::nullopt;
        otherFiles << folder.filePath("Directory.Build.rsp") << folder.filePath("global.json");
        for (const char* name :
             {"Build.props", "Build.targets", "Packages.props", "Solution.props", "Solution.targets"})
            msBuildFiles += folder.filePath(QString("Directory.") + name);
    }
    msBuildFiles.removeDuplicates();
    for (qsizetype next = 0; next < msBuildFiles.size(); ++next) {
        const auto imports =
            QFileInfo::exists(msBuildFiles[next]) ? importsOf(msBuildFiles[next]) : QStringList();
        if (!imports)
            return std::nullopt;
        for (const QString& file : *imports) {
            if (!msBuildFiles.contains(file))
                msBuildFiles += file;
        }
    }
    return otherFiles + msBuildFiles;
}

QStringList restoredInputs(const std::vector<ProjectFacts>& projects) {
    QStringList files;
    for (const ProjectFacts& facts : projects) {
        const QDir folder(facts.restoreFolder);
        for (const QString& name : folder.entryList({"*.props", "*.targets"}, QDir::Files, QDir::Name))
            files += folder.filePath(name);
    }
    files.removeDuplicates();
    return files;
}

} // namespace atlas
