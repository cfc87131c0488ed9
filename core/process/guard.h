#pragma once

namespace atlas {

/// Where worker-guard puts a program's channel: far from the descriptors that a program expects to be free.
constexpr int channelInput = 100;
constexpr int channelOutput = 101;

} // namespace atlas
