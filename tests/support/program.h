#pragma once

#include <QMap>
#include <QProcess>

namespace atlas::test {

/// Variables to set; a null value unsets one.
using Environment = QMap<QString, QString>;

#ifdef Q_OS_WIN
constexpr auto tempVariable = "TMP";
#else
constexpr auto tempVariable = "TMPDIR";
#endif

struct Finished {
    int exitCode = -1; ///< -1 after a crash or a hang.
    QString out;
    QString err;

    QStringList lines() const { return out.split('\n', Qt::SkipEmptyParts); }
};

/// A path below the build tree, such as "bin/atlas".
QString buildPath(const QString& relative);
QString sourcePath(const QString& relative);

void startProgram(QProcess& process, const QString& program, const QStringList& arguments,
                  const Environment& environment = {});
/// Does to a started program what Ctrl+C does.
void interrupt(const QProcess& process);
Finished finishProgram(QProcess& process);
Finished runProgram(const QString& program, const QStringList& arguments,
                    const Environment& environment = {});
Finished runAtlas(const QStringList& arguments, const Environment& environment = {});

/// A file's bytes; empty if it cannot be read.
QByteArray contents(const QString& path);
/// Writes a file and its parents, and returns its path.
QString put(const QString& path, const QByteArray& bytes);

} // namespace atlas::test
