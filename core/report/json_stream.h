#pragma once

#include "core/base/json.h"
#include "core/results/report.h"

#include <functional>
#include <optional>

namespace atlas {

/// Writes one JSON object member by member, each element of an array on a line of its own. A large document
/// is then never built as a tree, and two of them differ line by line.
class JsonStream {
public:
    using Sink = std::function<void(const QByteArray&)>;

    explicit JsonStream(Sink sink) : sink_(std::move(sink)) {}

    void member(const char* key, const Json& value);
    /// Starts an array, which takes every element() until the next member.
    void array(const char* key);
    void element(const Json& value);
    /// Ends the document with a line feed.
    void finish();

private:
    void endArray();
    void startMember(const char* key);

    Sink sink_;
    QByteArray pending_ = "{";
    bool hasMembers_ = false;
    std::optional<size_t> elements_;
};

/// Whole milliseconds, or null.
Json millisecondsJson(std::optional<Duration> duration);

/// An object of `passed`, `failed` and `skipped`.
Json countsJson(const Counts& counts);

} // namespace atlas
