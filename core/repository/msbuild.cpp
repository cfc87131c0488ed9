#include "core/repository/msbuild.h"

#include "core/base/files.h"
#include "core/base/product.h"
#include "core/base/temp_folder.h"
#include "core/process/dotnet.h"
#include "core/repository/build_process.h"

#include <QDir>
#include <QRegularExpression>
#include <QTimer>

namespace atlas {
namespace {

constexpr qsizetype maxBuildErrors = 100;
constexpr qsizetype maxErrorLength = 2000;

QString ourMsBuildFile(const QString& name) {
    return libraryFolder() + "/host/msbuild/" + name;
}

/// MSBuild would split the value at a comma or a semicolon, and decode a percent sign.
QString propertyArgument(const QString& name, const QString& value) {
    QString argument = "-p:" + name + '=';
    for (const QChar c : value)
        argument +=
            QStringView(u"%,;\"'$@*?").contains(c) ? '%' + QString::number(c.unicode(), 16) : QString(c);
    return argument;
}

/// A line of the compiler's that is an error, without the project name that MSBuild repeats after each.
QString errorIn(const QString& line) {
    static const QRegularExpression severity(R"((?:^|: ).{0,40}?\b(error|warning)(?: \w+)?\s*: )");
    static const QRegularExpression project(R"( \[[^\[\]]*\]$)");
    QString text = line.trimmed().left(maxErrorLength);
    return severity.match(text).captured(1) == "error" ? text.remove(project) : QString();
}

/// MSBuild looks for this file from the project that it is given, which for several is one of ours.
QStringList responseFileAbove(QDir folder) {
    do {
        if (folder.exists("Directory.Build.rsp"))
            return {'@' + folder.filePath("Directory.Build.rsp")};
    } while (folder.cdUp());
    return {};
}

} // namespace

QProcessEnvironment MsBuildRequest::environment() const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (!install.isEmpty())
        environment.insert("VINTAGE_STORY", QDir::toNativeSeparators(install));
    return environment;
}

MsBuild::MsBuild(MsBuildRequest request, QObject* parent)
    : QObject(parent), request_(std::move(request)), folder_(tempFolder() + "/atlas-build-XXXXXX"),
      process_(this) {
    connect(&process_, &QProcess::readyRead, this, &MsBuild::read);
    connect(&process_, &QProcess::finished, this, [this] {
        take(process_.readAll());
        emit finished(outcome());
    });
    connect(&process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            emit finished(
                Error{QString("'%1' did not start: %2").arg(process_.program(), process_.errorString())});
    });
    QTimer::singleShot(0, this, [this] {
        if (const Status started = start(); !started)
            emit finished(started.error());
    });
}

MsBuild::~MsBuild() {
    process_.disconnect(this);
    killBuildProcess(process_);
    process_.kill();
    process_.waitForFinished();
}

Status MsBuild::start() {
    if (!QFileInfo::exists(ourMsBuildFile("Describe.targets")))
        return Error{QString("this build cannot read projects ('%1' is missing). Use one built with "
                             "ATLAS_WITH_DOTNET=ON.")
                         .arg(ourMsBuildFile("Describe.targets"))};
    if (!folder_.isValid())
        return Error{QString("cannot make a folder in the temp folder '%1' (TMPDIR): %2")
                         .arg(tempFolder(), folder_.errorString())};
    const auto dotnet = findDotnet();
    if (!dotnet)
        return dotnet.error();
    const auto words = arguments();
    if (!words)
        return words.error();
    // The global.json at or above this folder chooses the SDK.
    process_.setWorkingDirectory(QFileInfo((request_.solutions + request_.projects).first()).path());
    process_.setProcessEnvironment(request_.environment());
    process_.setProcessChannelMode(QProcess::MergedChannels);
    process_.setStandardInputFile(QProcess::nullDevice());
    prepareBuildProcess(process_);
    process_.start(*dotnet, QStringList("msbuild") + *words);
    return {};
}

Expected<QStringList> MsBuild::arguments() const {
    // With these, `dotnet msbuild` is `dotnet build` without the summary that repeats every error.
    // Describing alone is too little work to pay for starting further nodes.
    QStringList words = request_.compile ? QStringList{"-restore", "-t:Build"} : QStringList{"-m:1"};
    words << "-t:AtlasDescribe"
          << "-nologo"
          << "-tl:off" << propertyArgument("AtlasFolder", folder_.path())
          << propertyArgument("VSTestTargets", ourMsBuildFile("Describe.targets"))
          << propertyArgument("CustomAfterMicrosoftCommonCrossTargetingTargets",
                              ourMsBuildFile("DescribeEachFramework.targets"));
    if (!request_.configuration.isEmpty())
        words << propertyArgument("Configuration", request_.configuration);

    const QStringList all = request_.solutions + request_.projects;
    if (all.size() == 1)
        return words << QDir::toNativeSeparators(all.first());
    for (const auto& [name, paths] :
         {std::pair("solutions", request_.solutions), {"projects", request_.projects}}) {
        if (paths.isEmpty())
            continue;
        const QByteArray lines = QDir::toNativeSeparators(paths.join('\n')).toUtf8();
        if (const Status written = writeFile(folder_.filePath(name), lines); !written)
            return Error{written.error().message};
    }
    return responseFileAbove(QFileInfo(all.first()).dir()) + words
           << QDir::toNativeSeparators(ourMsBuildFile("Several.proj"));
}

void MsBuild::read() {
    QByteArray lines;
    while (process_.canReadLine())
        lines += process_.readLine();
    take(lines);
}

void MsBuild::take(const QByteArray& lines) {
    if (lines.isEmpty())
        return;
    const QString text = QString::fromUtf8(lines).remove('\r');
    for (const QString& line : text.split('\n')) {
        const QString error = errorIn(line);
        if (!error.isEmpty() && errors_.size() <= maxBuildErrors && !errors_.contains(error))
            errors_ += error;
    }
    lastWords_ = (lastWords_ + text).right(maxErrorLength);
    emit printed(text.endsWith('\n') ? text : text + '\n');
}

Expected<QStringList> MsBuild::outcome() const {
    const bool exited = process_.exitStatus() == QProcess::NormalExit;
    if (exited && process_.exitCode() == 0) {
        QStringList descriptions;
        for (const QFileInfo& file : QDir(folder_.path()).entryInfoList({"*.facts"}, QDir::Files)) {
            const auto description = readTextFile(file.filePath());
            if (!description)
                return description.error();
            descriptions += *description;
        }
        return descriptions;
    }
    if (errors_.size() > maxBuildErrors)
        return Error{errors_.first(maxBuildErrors).join('\n') + "\nThere are more errors."};
    if (!errors_.isEmpty())
        return Error{errors_.join('\n')};
    const QString how = exited ? QString("ended with exit code %1").arg(process_.exitCode()) : "was killed";
    return Error{QString("dotnet %1. %2").arg(how, lastWords_.trimmed()).trimmed()};
}

} // namespace atlas
