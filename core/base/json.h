#pragma once

#include "core/base/expected.h"

#include <nlohmann/json.hpp>

namespace atlas {

/// Keeps keys in the order they were written, which our formats specify.
using Json = nlohmann::ordered_json;

/// Looks keys up in logarithmic time, which objects from users' files need.
using JsonInput = nlohmann::json;

/// Parses a text file that may hold comments. Refused past 100 levels of nesting.
Expected<JsonInput> readJsonFile(const QString& path);

/// An exception's text, without the error id that the JSON library puts first.
QString causeOf(const std::exception& failure);

/// One line, or indented by `indent` spaces; ends with a line feed.
QByteArray jsonText(const Json& json, int indent = -1);

} // namespace atlas

template <>
struct nlohmann::adl_serializer<QString> {
    template <typename AnyJson>
    static void to_json(AnyJson& json, const QString& text) {
        json = text.toStdString();
    }
    template <typename AnyJson>
    static void from_json(const AnyJson& json, QString& text) {
        text = QString::fromStdString(json.template get<std::string>());
    }
};
