#pragma once

#include "core/base/expected.h"

#include <QStringEncoder>

#include <functional>
#include <optional>
#include <vector>

class QIODevice;

namespace atlas {

/// Writes elements whose text may hold anything. What XML forbids becomes a visible \u001B.
/// QXmlStreamWriter is not used: it writes forbidden characters and carriage returns raw, and it made `merge`
/// several times as slow.
class XmlOutput {
public:
    /// An attribute without a value is left out.
    using Attributes = std::initializer_list<std::pair<std::string_view, std::optional<QStringView>>>;

    explicit XmlOutput(QIODevice& file) : file_(file) {}

    /// `name` must last until its element is closed.
    void open(std::string_view name, Attributes attributes = {});
    void close();
    /// An element without child elements.
    void leaf(std::string_view name, Attributes attributes, QStringView text = {});
    /// Hands what is pending to the file. False if any write has failed.
    bool flush();

private:
    enum class Place { Attribute, Text };

    void startLine();
    void appendEscaped(QStringView text, Place place);
    void appendUtf8(QStringView text);

    QIODevice& file_;
    std::string pending_ = R"(<?xml version="1.0" encoding="UTF-8"?>)";
    std::vector<std::string_view> openElements_;
    QStringEncoder encoder_{QStringConverter::Utf8};
    bool inStartTag_ = false;
    bool failed_ = false;
};

/// Writes an indented UTF-8 document, whole or not at all. A file of more than `maxSize` bytes is refused.
Status writeXmlFile(const QString& path, const std::function<void(XmlOutput&)>& write,
                    std::optional<qint64> maxSize = {});

} // namespace atlas
