#include "app/console.h"

#include "app/terminal.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <cerrno>

namespace atlas {
namespace {

bool writeAll(FILE* stream, QByteArrayView bytes) {
    while (true) {
        bytes = bytes.sliced(qsizetype(std::fwrite(bytes.data(), 1, size_t(bytes.size()), stream)));
        // Some parents hand down a non-blocking pipe, which is then only full, not closed.
        if (bytes.isEmpty() || errno != EAGAIN)
            return bytes.isEmpty();
        std::clearerr(stream);
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

} // namespace

Console::Console()
    : terminal_(prepareTerminal()), coloured_(terminal_ && qEnvironmentVariableIsEmpty("NO_COLOR")) {
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    beforeWritingThrough([this] { flush(); });
}

Console::~Console() {
    beforeWritingThrough({});
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    if (writer_.joinable())
        writer_.join();
}

void Console::writeInBackground() {
    if (!writer_.joinable())
        writer_ = std::thread([this] { writeQueued(); });
}

void Console::complain(const QString& message) {
    printError("atlas: " + visibleText(message) + '\n');
}

qint64 Console::backlog() {
    const std::lock_guard lock(mutex_);
    return backlog_;
}

bool Console::flush() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return backlog_ == 0; });
    return !broken_;
}

void Console::onBroken(std::function<void()> handler) {
    const std::lock_guard lock(mutex_);
    onBroken_ = std::move(handler);
    if (broken_ && onBroken_)
        onBroken_();
}

QString Console::paint(const QString& text, Colour colour) const {
    return coloured_ ? QString("\x1b[%1m%2\x1b[0m").arg(QString::number(int(colour)), text) : text;
}

void Console::enqueue(FILE* stream, const QByteArray& bytes) {
    if (bytes.isEmpty())
        return;
    if (!writer_.joinable()) {
        broken_ = (!writeAll(stream, bytes) && stream == stdout) || broken_;
        return;
    }
    {
        const std::lock_guard lock(mutex_);
        queue_.emplace_back(stream, bytes);
        backlog_ += bytes.size();
    }
    changed_.notify_all();
}

void Console::writeQueued() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return closing_ || !queue_.empty(); });
        if (queue_.empty())
            return;
        const auto [stream, bytes] = std::move(queue_.front());
        queue_.pop_front();
        lock.unlock();
        const bool written = writeAll(stream, bytes);
        lock.lock();
        if (!written && stream == stdout && !std::exchange(broken_, true) && onBroken_)
            onBroken_();
        backlog_ -= bytes.size();
        changed_.notify_all();
    }
}

} // namespace atlas
