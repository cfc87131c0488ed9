#pragma once

#include <QByteArray>
#include <QString>

#include <condition_variable>
#include <cstdio>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace atlas {

/// UTF-8 on stdout and stderr, in order and flushed.
class Console {
public:
    Console();
    ~Console();

    void print(const QString& text) { printBytes(text.toUtf8()); }
    void printBytes(const QByteArray& bytes) { enqueue(stdout, bytes); }
    void printError(const QString& text) { printErrorBytes(text.toUtf8()); }
    void printErrorBytes(const QByteArray& bytes) { enqueue(stderr, bytes); }
    /// "atlas: <message>" on stderr.
    void complain(const QString& message);

    /// From now on a thread does the writing, so that a slow reader holds up no worker and no timeout.
    void writeInBackground();
    /// Bytes that their reader has not taken yet.
    qint64 backlog();
    /// Waits until all is written; false if stdout refused any of it.
    bool flush();
    /// Called once, on the writing thread, when stdout is closed or full.
    void onBroken(std::function<void()> handler);

    bool isTerminal() const { return terminal_; }

    enum class Colour { Red = 31, Green = 32, Yellow = 33, Dim = 2 };
    /// Coloured on a terminal without NO_COLOR; otherwise unchanged.
    QString paint(const QString& text, Colour colour) const;

private:
    void enqueue(FILE* stream, const QByteArray& bytes);
    void writeQueued();

    const bool terminal_;
    const bool coloured_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::pair<FILE*, QByteArray>> queue_;
    std::function<void()> onBroken_;
    qint64 backlog_ = 0;
    bool broken_ = false;
    bool closing_ = false;
    std::thread writer_;
};

} // namespace atlas
