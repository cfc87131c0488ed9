#include "core/base/json.h"

#include "core/base/files.h"

namespace atlas {

Expected<JsonInput> readJsonFile(const QString& path) {
    constexpr int maxNesting = 100;
    const auto text = readTextFile(path);
    if (!text)
        return text.error();
    const auto limitNesting = [](int depth, JsonInput::parse_event_t, JsonInput&) {
        if (depth > maxNesting)
            throw std::length_error("it is nested deeper than the limit of 100 levels");
        return true;
    };
    try {
        return JsonInput::parse(text->toStdString(), limitNesting, true, true);
    } catch (const std::exception& failure) {
        // The library's text opens with its own error id in brackets.
        return Error{QString("'%1' is not valid JSON: %2")
                         .arg(path, QString::fromUtf8(failure.what()).section("] ", -1))};
    }
}

QByteArray jsonText(const Json& json, int indent) {
    return QByteArray::fromStdString(json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n');
}

} // namespace atlas
