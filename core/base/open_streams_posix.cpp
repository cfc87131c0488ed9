#include "core/base/open_streams.h"

#include <QDir>

#include <cerrno>
#include <fcntl.h>
#include <filesystem>
#include <poll.h>
#include <unistd.h>

namespace atlas {
namespace {

Status writeAllTo(int descriptor, QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        const ssize_t written = write(descriptor, bytes.data(), size_t(bytes.size()));
        if (written >= 0) {
            bytes = bytes.sliced(written);
        } else if (errno == EAGAIN) { // Some parents hand down a non-blocking pipe.
            pollfd room{descriptor, POLLOUT, 0};
            poll(&room, 1, -1);
        } else if (errno != EINTR) {
            return Error{qt_error_string()};
        }
    }
    return {};
}

} // namespace

std::optional<Descriptor> descriptorNamedBy(const QString& path) {
    namespace fs = std::filesystem;
    constexpr int mostLinks = 40;
    std::error_code failed;
    fs::path name = fs::absolute(QFile::encodeName(path).toStdString(), failed);
    // One link at a time, because the last one leads on to the file that the descriptor has open.
    for (int links = 0; links < mostLinks && !failed; ++links) {
        const QString folder = QFile::decodeName(fs::canonical(name.parent_path(), failed).c_str());
        bool numbered = false;
        const int number = QByteArray(name.filename().c_str()).toInt(&numbered);
        if (numbered && (folder == "/dev/fd" || folder == QString("/proc/%1/fd").arg(getpid())))
            return Descriptor{path, number};
        if (numbered && folder.startsWith("/proc/") && folder.endsWith("/fd"))
            return Descriptor{path, std::nullopt};
        name = name.parent_path() / fs::read_symlink(name, failed);
    }
    return std::nullopt;
}

Status writeToDescriptor(const Descriptor& descriptor, QByteArrayView bytes) {
    if (!descriptor.ours) {
        QFile file(descriptor.path);
        if (!file.open(QIODevice::Append))
            return Error{file.errorString()};
        return writeAllTo(file.handle(), bytes);
    }
    // A descriptor that closes on exec was not handed to us: it is one of our own pipes or lock files.
    if (const int flags = fcntl(*descriptor.ours, F_GETFD); flags < 0 || (flags & FD_CLOEXEC) != 0)
        return Error{QString("descriptor %1 was not open when the program started").arg(*descriptor.ours)};
    return writeAllTo(*descriptor.ours, bytes);
}

} // namespace atlas
