#include "core/staging/private_copy.h"

#include "core/base/files.h"
#include "core/staging/build_copy.h"
#include "core/staging/folder_copy.h"
#include "core/staging/staging.h"

#include <QDir>
#include <QRegularExpression>
#include <QUuid>

namespace atlas {
namespace {

/// Taken before its folder is made and released after it is gone. The system frees a dead owner's.
QString lockOfCopy(const QString& folder) {
    return folder + ".lock";
}

void sweepAbandonedCopies(const QDir& parent) {
    const QRegularExpression ours(
        QRegularExpression::anchoredPattern(QRegularExpression::escape(privateCopyPrefix) + "[0-9a-f]{32}"));
    const QStringList names = parent.entryList({privateCopyPrefix.toString() + '*'},
                                               QDir::Dirs | QDir::Files | QDir::Hidden | QDir::NoSymLinks);
    for (const QString& entry : names) {
        const QString name = entry.endsWith(".lock") ? entry.chopped(5) : entry;
        const QString folder = parent.filePath(name);
        if (!ours.match(name).hasMatch() || QFileInfo(folder).isSymLink())
            continue;
        if (QLockFile lock(lockOfCopy(folder)); lock.tryLock(0))
            removeFolder(folder);
    }
}

} // namespace

PrivateCopy::PrivateCopy(const QString& folder, QString assemblyName)
    : folder_(folder), assemblyName_(std::move(assemblyName)), lock_(lockOfCopy(folder)) {}

PrivateCopy::~PrivateCopy() {
    removeFolder(folder_);
}

QString PrivateCopy::assembly() const {
    return folder_ + '/' + assemblyName_;
}

Expected<std::shared_ptr<PrivateCopy>> PrivateCopy::create(const QString& assembly, const QString& install) {
    const QFileInfo file(assembly);
    if (!file.isFile())
        return Error{QString("'%1' is not a file. Build the tests, and name their .dll.").arg(assembly)};
    // Where the output is reached through a link, its relative paths start from the real folder.
    const QString output = file.dir().canonicalPath();
    QDir parent(output);
    if (parent.isRoot() || !parent.cdUp())
        return Error{QString("'%1' has no parent folder to hold a private copy of it").arg(output)};
    sweepAbandonedCopies(parent);

    const QString folder =
        parent.filePath(privateCopyPrefix.toString() + QUuid::createUuid().toString(QUuid::Id128));
    std::shared_ptr<PrivateCopy> copy(new PrivateCopy(folder, file.fileName()));
    if (!copy->lock_.tryLock(0)) {
        return Error{QString("cannot make a private copy of '%1' beside it: nothing can be created in '%2'. "
                             "Make that folder writable, or move the project to one that is.")
                         .arg(output, parent.path())};
    }
    if (const Status copied = copyBuild(output, folder); !copied)
        return copied.error();
    if (!install.isEmpty()) {
        if (const auto staged = stage(folder, install); !staged)
            return staged.error();
    }
    return copy;
}

} // namespace atlas
