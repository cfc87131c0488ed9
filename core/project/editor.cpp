#include "core/project/editor.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace atlas {

QString installedEditorCommand() {
    for (const QString command :
         {"code --goto {file}:{line}", "rider --line {line} {file}", "codium --goto {file}:{line}",
          "zed {file}:{line}", "subl {file}:{line}", "kate --line {line} {file}", "gedit +{line} {file}"}) {
        if (!QStandardPaths::findExecutable(command.section(' ', 0, 0)).isEmpty())
            return command;
    }
    return {};
}

bool startEditor(const QString& command, const SourceLocation& location) {
    // Split first, so that nothing in the file's name can become another argument.
    QStringList words = QProcess::splitCommand(command);
    if (!command.contains("{file}"))
        words += "{file}";
    for (QString& word : words) {
        word.replace("{line}", QString::number(std::max(location.line, 1)));
        word.replace("{file}", QDir::toNativeSeparators(QFileInfo(location.file).absoluteFilePath()));
    }
    QProcess editor;
    editor.setProgram(QStandardPaths::findExecutable(words.takeFirst()));
    editor.setArguments(words);
#ifdef Q_OS_WIN
    // A batch file, as `code` is, has its line read by cmd, to which a bare & in a path ends the command.
    if (editor.program().endsWith(".cmd", Qt::CaseInsensitive) ||
        editor.program().endsWith(".bat", Qt::CaseInsensitive)) {
        editor.setNativeArguments(QString(R"(/d /s /c ""%1" "%2"")")
                                      .arg(QDir::toNativeSeparators(editor.program()), words.join(R"(" ")")));
        editor.setProgram(qEnvironmentVariable("ComSpec"));
        editor.setArguments({});
    }
#endif
    return editor.startDetached();
}

} // namespace atlas
