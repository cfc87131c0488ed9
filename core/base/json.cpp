#include "core/base/json.h"

#include "core/base/files.h"

namespace atlas {
namespace {

/// Ahead of the parser, which would first build all of it, and whose callback takes quadratic time.
bool nestsDeeperThan(const std::string& text, int levels) {
    bool inString = false;
    for (size_t at = 0; at < text.size() && levels >= 0; ++at) {
        const char c = text[at];
        if (c == '"')
            inString = !inString;
        else if (inString)
            at += c == '\\' ? 1 : 0;
        else
            levels += (c == ']' || c == '}' ? 1 : 0) - (c == '[' || c == '{' ? 1 : 0);
    }
    return levels < 0;
}

} // namespace

Expected<JsonInput> readJsonFile(const QString& path) {
    constexpr int maxNesting = 100;
    const auto text = readTextFile(path);
    if (!text)
        return text.error();
    const std::string bytes = text->toStdString();
    if (nestsDeeperThan(bytes, maxNesting))
        return Error{QString("'%1' is nested deeper than the limit of %2 levels")
                         .arg(path, QString::number(maxNesting))};
    try {
        return JsonInput::parse(bytes, nullptr, true, true);
    } catch (const std::exception& failure) {
        return Error{QString("'%1' is not valid JSON: %2").arg(path, causeOf(failure))};
    }
}

QString causeOf(const std::exception& failure) {
    const QString text = QString::fromUtf8(failure.what());
    return text.startsWith("[json.") ? text.section("] ", 1) : text;
}

QByteArray jsonText(const Json& json, int indent) {
    return QByteArray::fromStdString(json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n');
}

} // namespace atlas
