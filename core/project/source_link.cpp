#include "core/project/source_link.h"

#include <QRegularExpression>

namespace atlas {

std::optional<SourceLink> sourceLinkIn(const QString& line) {
    constexpr int longestFrame = 4000;
    static const QString file = R"((?<file>\S.*?\.(?:cs|fs|vb|csproj|props|targets)))";
    static const QRegularExpression frame(R"(^.*?\) \w+ (?<link>)" + file + R"(:\w+ (?<line>\d{1,9})))",
                                          QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression diagnostic(R"(^\s*(?<link>)" + file + R"(\((?<line>\d{1,9})[\d,]*\)):)");
    if (line.size() > longestFrame)
        return std::nullopt;
    for (const QRegularExpression* pattern : {&frame, &diagnostic}) {
        if (const auto match = pattern->match(line); match.hasMatch()) {
            return SourceLink{{match.captured("file"), match.captured("line").toInt()},
                              int(match.capturedStart("link")),
                              int(match.capturedLength("link"))};
        }
    }
    return std::nullopt;
}

std::vector<SourceLocation> sourceLocationsIn(const QString& stack) {
    std::vector<SourceLocation> locations;
    for (const QString& line : stack.split('\n')) {
        if (const auto link = sourceLinkIn(line))
            locations.push_back(link->location);
    }
    return locations;
}

} // namespace atlas
