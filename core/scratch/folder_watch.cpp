#include "core/scratch/folder_watch.h"

#ifdef Q_OS_LINUX
#include <QFile>

#include <cstring>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

namespace atlas {
namespace {

class InotifyWatch : public FolderWatch {
public:
    explicit InotifyWatch(const QString& folder) : folder_(QFile::encodeName(folder)), watched_(inode()) {}
    ~InotifyWatch() override { close(events_); }
    Q_DISABLE_COPY_MOVE(InotifyWatch)

    bool begin() const { return inotify_add_watch(events_, folder_, additions | IN_DONT_FOLLOW) >= 0; }

    std::optional<QStringList> takeAdded() override {
        if (inode() != watched_)
            return std::nullopt;
        QStringList names;
        char bytes[4096];
        for (ssize_t size = 0; (size = read(events_, bytes, sizeof bytes)) > 0;) {
            inotify_event event{};
            for (const char* at = bytes; at < bytes + size; at += sizeof event + event.len) {
                std::memcpy(&event, at, sizeof event);
                if ((event.mask & additions) == 0) // The folder is gone, or events were dropped.
                    return std::nullopt;
                names += QFile::decodeName(at + sizeof event);
            }
        }
        return names;
    }

private:
    static constexpr uint32_t additions = IN_CREATE | IN_MOVED_TO;

    ino_t inode() const {
        struct stat status = {};
        return lstat(folder_, &status) == 0 ? status.st_ino : 0;
    }

    const QByteArray folder_;
    const ino_t watched_;
    const int events_ = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
};

} // namespace

std::unique_ptr<FolderWatch> FolderWatch::start(const QString& folder) {
    auto watch = std::make_unique<InotifyWatch>(folder);
    return watch->begin() ? std::move(watch) : nullptr;
}

} // namespace atlas
#else
std::unique_ptr<atlas::FolderWatch> atlas::FolderWatch::start(const QString& /*folder*/) {
    return nullptr;
}
#endif
