#include "core/report/json_stream.h"

namespace atlas {

void JsonStream::member(const char* key, const Json& value) {
    startMember(key);
    pending_ += jsonText(value, 2).chopped(1).replace('\n', "\n  ");
}

void JsonStream::array(const char* key) {
    startMember(key);
    pending_ += '[';
    elements_ = 0;
}

void JsonStream::element(const Json& value) {
    constexpr qsizetype chunkSize = 1 << 18;
    pending_ += (*elements_)++ == 0 ? "\n    " : ",\n    ";
    pending_.append(jsonText(value)).chop(1);
    if (pending_.size() >= chunkSize)
        sink_(std::exchange(pending_, {}));
}

void JsonStream::finish() {
    endArray();
    sink_(pending_ + "\n}\n");
}

void JsonStream::endArray() {
    if (const auto elements = std::exchange(elements_, std::nullopt))
        pending_ += *elements == 0 ? "]" : "\n  ]";
}

void JsonStream::startMember(const char* key) {
    endArray();
    pending_.append(std::exchange(hasMembers_, true) ? ",\n  \"" : "\n  \"").append(key).append("\": ");
}

Json millisecondsJson(std::optional<Duration> duration) {
    return duration ? Json(toMilliseconds(*duration)) : Json();
}

Json countsJson(const Counts& counts) {
    return {{"passed", counts.passed}, {"failed", counts.failed}, {"skipped", counts.skipped}};
}

} // namespace atlas
