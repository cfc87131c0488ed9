#pragma once

#include "core/base/expected.h"

#include <QXmlStreamWriter>

#include <functional>

namespace atlas {

/// Writes elements whose text may hold anything. What XML forbids becomes a visible \u001B.
class XmlOutput {
public:
    /// An attribute without a value is left out.
    using Attributes = std::initializer_list<std::pair<const char*, std::optional<QString>>>;

    explicit XmlOutput(QXmlStreamWriter& writer) : writer_(writer) {}

    void open(const char* name, Attributes attributes = {});
    void close() { writer_.writeEndElement(); }
    /// An element without child elements.
    void leaf(const char* name, Attributes attributes, const QString& text = {});

private:
    QXmlStreamWriter& writer_;
};

/// Writes an indented UTF-8 document, whole or not at all. A file of more than `maxSize` bytes is refused.
Status writeXmlFile(const QString& path, const std::function<void(XmlOutput&)>& write,
                    std::optional<qint64> maxSize = {});

} // namespace atlas
