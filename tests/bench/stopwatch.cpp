#include "tests/bench/stopwatch.h"

#include <algorithm>
#include <chrono>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

extern char** environ;

namespace atlas::bench {
namespace {

/// Spawned directly: QProcess gives no peak memory, and its own cost would show in the shortest commands.
double peakBytesOf(const QStringList& command, int exitCode) {
    QByteArrayList words;
    std::vector<char*> argv;
    for (const QString& word : command)
        argv.push_back(words.emplace_back(word.toUtf8()).data());
    argv.push_back(nullptr);
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, 1, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&quiet, 1, 2);
    pid_t child = 0;
    int status = -1;
    rusage usage{};
    if (posix_spawnp(&child, argv[0], &quiet, nullptr, argv.data(), environ) == 0)
        wait4(child, &status, 0, &usage);
    posix_spawn_file_actions_destroy(&quiet);
    if (!WIFEXITED(status) || WEXITSTATUS(status) != exitCode)
        qFatal("this did not exit with %d: %s", exitCode, qPrintable(command.join(' ')));
    return double(usage.ru_maxrss) * 1024;
}

Measured runOnce(const Work& work) {
    if (work.before)
        work.before();
    Measured measured;
    const auto start = std::chrono::steady_clock::now();
    for (const QStringList& command : work.commands)
        measured.peakBytes = std::max(measured.peakBytes, peakBytesOf(command, work.exitCode));
    measured.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return measured;
}

} // namespace

std::vector<Measured> measure(const std::vector<Work>& pieces, int rounds) {
    if (rounds > 1)
        std::ranges::for_each(pieces, runOnce);
    std::vector<std::vector<Measured>> samples(pieces.size());
    for (int round = 0; round < rounds; ++round) {
        for (size_t piece = 0; piece < pieces.size(); ++piece)
            samples[piece].push_back(runOnce(pieces[piece]));
    }
    std::vector<Measured> medians;
    for (std::vector<Measured>& runs : samples) {
        std::ranges::sort(runs, {}, &Measured::seconds);
        medians.push_back(runs[runs.size() / 2]);
    }
    return medians;
}

} // namespace atlas::bench
