#pragma once

#include "core/base/expected.h"

#include <QXmlStreamWriter>

#include <functional>
#include <optional>

namespace atlas {

/// Writes elements whose text may hold anything. What XML forbids becomes a visible \u001B.
class XmlOutput {
public:
    /// An attribute without a value is left out.
    using Attributes = std::initializer_list<std::pair<const char*, std::optional<QStringView>>>;

    explicit XmlOutput(QIODevice& file);

    void open(const char* name, Attributes attributes = {});
    void close();
    /// An element without child elements.
    void leaf(const char* name, Attributes attributes, QStringView text = {});
    /// Ends the document. False if any write has failed.
    bool finish();

private:
    void flush();

    QIODevice& file_;
    QString pending_; ///< Qt writes to a string several times as fast as to a file.
    QXmlStreamWriter writer_{&pending_};
    bool failed_ = false;
};

/// Writes an indented UTF-8 document, whole or not at all. A file of more than `maxSize` bytes is refused.
Status writeXmlFile(const QString& path, const std::function<void(XmlOutput&)>& write,
                    std::optional<qint64> maxSize = {});

} // namespace atlas
