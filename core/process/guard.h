#pragma once

#include <cstdint>

namespace atlas {

/// Where worker-guard puts a program's channel: far from the descriptors that a program expects to be free.
constexpr int channelInput = 100;
constexpr int channelOutput = 101;

/// What worker-guard sends its owner, on a socket that the program doesn't get: once before the program
/// starts, and once when all its processes have ended.
struct GuardReport {
    std::int64_t livingGroup = 0; ///< The program's process group; 0 in the last report.
    std::int64_t peakMemory = 0;  ///< In bytes; 0 in the first report.
};

} // namespace atlas
