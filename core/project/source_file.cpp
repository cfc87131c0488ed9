#include "core/project/source_file.h"

#include "core/base/product.h"

#include <QDir>

namespace atlas {

QString findSourceFile(const QString& recorded, const QString& assembly) {
    constexpr int farthestParent = 6;
    // The shipped sample is not the user's to edit; the copy beside the assembly is.
    if (QFileInfo(recorded).isFile() && !recorded.startsWith(dataFolder() + '/'))
        return recorded;
    const QStringList parts = QString(recorded).replace('\\', '/').split('/', Qt::SkipEmptyParts);
    for (qsizetype first = 0; first + 1 < parts.size() && !assembly.isEmpty(); ++first) {
        QDir folder = QFileInfo(assembly).dir();
        for (int level = 0; level < farthestParent && folder.cdUp() && !folder.isRoot(); ++level) {
            const QString candidate = folder.filePath(parts.mid(first).join('/'));
            if (QFileInfo(candidate).isFile() && !candidate.startsWith(dataFolder() + '/'))
                return candidate;
        }
    }
    return QFileInfo(recorded).isFile() ? recorded : QString();
}

} // namespace atlas
