#include "core/check/data_tokens.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace atlas {
namespace {

constexpr QByteArrayView tokenStart = "{{atlas:";
constexpr qint64 maxTokenFileBytes = 256LL << 20;

/// Reads in pieces, because a data file can be a whole world and seldom has a token.
bool hasTokenStart(QFile& file) {
    constexpr qint64 pieceBytes = 1 << 20;
    QByteArray window;
    for (QByteArray piece; !(piece = file.read(pieceBytes)).isEmpty();) {
        window = window.right(tokenStart.size()) + piece;
        if (window.contains(tokenStart))
            return true;
    }
    return false;
}

/// Empty for a file that the harness accepts.
QString tokenProblem(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return QString("The data file '%1' cannot be read: %2.").arg(path, file.errorString());
    if (!hasTokenStart(file))
        return {};
    if (file.size() > maxTokenFileBytes)
        return QString("The data file '%1' has an {{atlas: token, and is too large to check: over 256 MiB.")
            .arg(path);
    file.seek(0);
    const QByteArray bytes = file.readAll();
    if (!bytes.isValidUtf8())
        return QString("The data file '%1' has an {{atlas: token, but is not UTF-8. Save it as UTF-8.")
            .arg(path);

    static const QRegularExpression stray(R"(\{\{atlas:(?!port:[\w.-]++\}\})[^{}\r\n]{0,40}\}{0,2})");
    const QString text = QString::fromUtf8(bytes);
    const QRegularExpressionMatch found = stray.match(text);
    if (!found.hasMatch())
        return {};
    const qsizetype line = QStringView(text).first(found.capturedStart()).count(u'\n') + 1;
    return QString(
               "Line %1 of the data file '%2' has '%3'. The harness knows only {{atlas:port:NAME}}, with a "
               "NAME of ASCII letters, digits, '_', '.' and '-'.")
        .arg(QString::number(line), path, found.captured());
}

} // namespace

QStringList tokenProblems(const QString& path) {
    QStringList files;
    if (QFileInfo(path).isFile())
        files += path;
    for (QDirIterator below(path, QDir::Files | QDir::Hidden,
                            QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
         below.hasNext();)
        files += below.next();
    files.sort();
    QStringList problems;
    for (const QString& file : files) {
        if (const QString problem = tokenProblem(file); !problem.isEmpty())
            problems += problem;
    }
    return problems;
}

} // namespace atlas
