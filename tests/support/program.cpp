#include "tests/support/program.h"

#include "core/base/files.h"

#include <QCoreApplication>
#include <QDir>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace atlas::test {

QString buildPath(const QString& relative) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../" + relative);
}

QString sourcePath(const QString& relative) {
    return ATLAS_SOURCE_DIR "/" + relative;
}

void startProgram(QProcess& process, const QString& program, const QStringList& arguments,
                  const Environment& environment) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : environment.asKeyValueRange()) {
        if (value.isNull())
            variables.remove(name);
        else
            variables.insert(name, value);
    }
    process.setProcessEnvironment(variables);
#ifdef Q_OS_WIN
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments* start) { start->flags |= CREATE_NO_WINDOW; });
#endif
    process.start(program, arguments);
}

Finished finishProgram(QProcess& process) {
    constexpr int patienceMs = 240'000;
    process.waitForFinished(patienceMs);
    const bool exited = process.state() == QProcess::NotRunning &&
                        process.error() != QProcess::FailedToStart &&
                        process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

Finished runProgram(const QString& program, const QStringList& arguments, const Environment& environment) {
    QProcess process;
    startProgram(process, program, arguments, environment);
    process.closeWriteChannel();
    return finishProgram(process);
}

Finished runAtlas(const QStringList& arguments, const Environment& environment) {
    return runProgram(buildPath("bin/atlas"), arguments, environment);
}

QByteArray contents(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString put(const QString& path, const QByteArray& bytes) {
    if (const Status written = writeFile(path, bytes); !written)
        qFatal("%s", qPrintable(written.error().message));
    return path;
}

} // namespace atlas::test
