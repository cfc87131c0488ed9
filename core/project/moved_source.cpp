#include "core/project/moved_source.h"

#include <QDir>

namespace atlas {

QString locateSource(const QString& recorded, const QString& assembly) {
    const QString path = QString(recorded).replace('\\', '/');
    const bool stillThere = QFileInfo(recorded).isFile();
    // The longest tail of the path that exists below a folder above the assembly.
    for (qsizetype cut = path.indexOf('/'); cut >= 0 && !assembly.isEmpty();
         cut = path.indexOf('/', cut + 1)) {
        QDir top = QFileInfo(assembly).absoluteDir();
        do {
            const QString here = top.filePath(path.mid(cut + 1));
            // A file that exists gives way only to its twin in a copy of its own project.
            if (here != path && QFileInfo(here).isFile() &&
                (!stillThere || QFileInfo::exists(path.left(cut + 1) + top.relativeFilePath(assembly))))
                return here;
        } while (top.cdUp() && !top.isRoot());
    }
    return recorded;
}

} // namespace atlas
