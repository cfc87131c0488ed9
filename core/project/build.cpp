#include "core/project/build.h"

#include "core/base/json.h"
#include "core/process/dotnet.h"

#include <QDir>
#include <QRegularExpression>
#include <QTimer>
#include <QVersionNumber>

namespace atlas {
namespace {

/// The compiler's errors, without the project name that MSBuild repeats after each.
QStringList errorsIn(const QString& output) {
    static const QRegularExpression error(R"(^\s*(.*\berror( \w+)?\s*: .*?)(?: \[[^\[\]]*\])?\r?$)",
                                          QRegularExpression::MultilineOption);
    QStringList errors;
    for (const QRegularExpressionMatch& match : error.globalMatch(output))
        errors += match.captured(1);
    errors.removeDuplicates();
    return errors;
}

QString propertyIn(const QString& output, const char* name) {
    // A first use of the SDK prints a welcome above the answer.
    const auto answer = JsonInput::parse(output.mid(output.indexOf('{')).toStdString(), nullptr, false);
    const JsonInput::json_pointer where(std::string("/Properties/") + name);
    return answer.contains(where) && answer[where].is_string() ? answer[where].get<QString>() : QString();
}

/// Of a list such as "net48;net10.0". Only those from .NET 5 on have a dot after "net" and a number.
QString newestFramework(const QString& list) {
    const auto versionOf = [](const QString& name) {
        return name.contains('.') ? QVersionNumber::fromString(name.mid(3)) : QVersionNumber();
    };
    return std::ranges::max(QString(list).replace(';', ' ').simplified().split(' '), {}, versionOf);
}

} // namespace

Build::Build(BuildRequest request, Goal goal, QObject* parent)
    : QObject(parent), request_(std::move(request)), goal_(goal) {
    QTimer::singleShot(0, this, [this] { start({}); });
}

void Build::start(const QStringList& moreArguments) {
    const auto dotnet = findDotnet();
    if (!dotnet) {
        emit finished(dotnet.error());
        return;
    }
    Launch launch{.program = *dotnet, .workingFolder = QFileInfo(request_.project).absolutePath()};
    // A build server would die with our process tree, perhaps while an IDE is using it.
    launch.arguments = goal_ == Goal::Compile
                           ? QStringList{"build", "--disable-build-servers", "-tl:off", "-clp:NoSummary"}
                           : QStringList{"msbuild", "-getProperty:TargetPath,TargetFrameworks"};
    launch.arguments << "-nologo"
                     << "-p:Configuration=" + request_.configuration << moreArguments << request_.project;
    if (!request_.install.isEmpty())
        launch.environment.insert("VINTAGE_STORY", request_.install);

    output_ = HeadTail();
    auto* process = new ProcessTree(this);
    connect(process, &ProcessTree::printed, this, [this](const QByteArray& bytes) {
        output_.append(bytes);
        emit printed();
    });
    connect(process, &ProcessTree::ended, this, &Build::conclude);
    process->start(launch);
}

void Build::conclude(const ProcessEnd& end) {
    const QString text = output();
    if (!end.succeeded) {
        const QStringList errors = errorsIn(text);
        emit finished(Error{errors.isEmpty()
                                ? QString("dotnet ended with %1. %2").arg(end.description, text.right(500))
                                : errors.join('\n')});
    } else if (goal_ == Goal::Compile) {
        emit finished(QString());
    } else if (QString assembly = propertyIn(text, "TargetPath"); !assembly.isEmpty()) {
        emit finished(QDir::cleanPath(assembly.replace('\\', '/')));
    } else if (const QString all = propertyIn(text, "TargetFrameworks");
               !all.isEmpty() && !frameworkChosen_) {
        frameworkChosen_ = true;
        start({"-p:TargetFramework=" + newestFramework(all)});
    } else {
        emit finished(
            Error{QString("'%1' does not say which assembly it builds. Open the built .dll instead.")
                      .arg(request_.project)});
    }
}

} // namespace atlas
