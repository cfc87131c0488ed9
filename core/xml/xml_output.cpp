#include "core/xml/xml_output.h"

#include "core/base/files.h"

#include <QIODevice>

namespace atlas {
namespace {

bool isForbiddenInXml(QStringView text, qsizetype at) {
    const QChar c = text[at];
    if (c.isHighSurrogate())
        return at + 1 == text.size() || !text[at + 1].isLowSurrogate();
    if (c.isLowSurrogate())
        return at == 0 || !text[at - 1].isHighSurrogate();
    return c.unicode() >= 0xFFFE || (c.unicode() < 0x20 && c != '\t' && c != '\n' && c != '\r');
}

/// Readers turn a raw carriage return into a line feed, and any raw white space in an attribute into a space.
const char* referenceFor(char16_t c, bool inAttribute) {
    switch (c) {
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '&':
        return "&amp;";
    case '\r':
        return "&#xD;";
    case '"':
        return inAttribute ? "&quot;" : nullptr;
    case '\n':
        return inAttribute ? "&#xA;" : nullptr;
    case '\t':
        return inAttribute ? "&#x9;" : nullptr;
    default:
        return nullptr;
    }
}

/// A quick test that spares most characters the two above.
bool isPlainInXml(char16_t c) {
    return c > '>' ? c < 0xD800 : c > '&' && c < '<';
}

} // namespace

void XmlOutput::open(std::string_view name, Attributes attributes) {
    if (std::exchange(inStartTag_, true))
        pending_ += '>';
    startLine();
    pending_.append("<").append(name);
    openElements_.push_back(name);
    for (const auto& [key, value] : attributes) {
        if (!value)
            continue;
        pending_.append(" ").append(key).append("=\"");
        appendEscaped(*value, Place::Attribute);
        pending_ += '"';
    }
}

void XmlOutput::close() {
    const std::string_view name = openElements_.back();
    openElements_.pop_back();
    if (std::exchange(inStartTag_, false)) {
        pending_ += "/>";
    } else {
        startLine();
        pending_.append("</").append(name).append(">");
    }
    if (openElements_.empty())
        pending_ += '\n';
}

void XmlOutput::leaf(std::string_view name, Attributes attributes, QStringView text) {
    open(name, attributes);
    if (text.isEmpty())
        return close();
    pending_ += '>';
    appendEscaped(text, Place::Text);
    pending_.append("</").append(name).append(">");
    openElements_.pop_back();
    inStartTag_ = false;
}

bool XmlOutput::flush() {
    const auto size = qint64(pending_.size());
    failed_ = failed_ || file_.write(pending_.data(), size) != size;
    pending_.clear();
    return !failed_;
}

void XmlOutput::startLine() {
    constexpr size_t chunkSize = 1 << 18;
    if (pending_.size() >= chunkSize)
        flush();
    pending_.append("\n").append(2 * openElements_.size(), ' ');
}

void XmlOutput::appendEscaped(QStringView text, Place place) {
    qsizetype copied = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char16_t c = text[at].unicode();
        if (isPlainInXml(c))
            continue;
        const char* reference = referenceFor(c, place == Place::Attribute);
        if (!reference && !isForbiddenInXml(text, at))
            continue;
        appendUtf8(text.sliced(copied, at - copied));
        pending_ += reference ? reference : QString::asprintf("\\u%04X", c).toStdString();
        copied = at + 1;
    }
    appendUtf8(text.sliced(copied));
}

void XmlOutput::appendUtf8(QStringView text) {
    const size_t start = pending_.size();
    pending_.resize(start + size_t(encoder_.requiredSpace(text.size())));
    pending_.resize(size_t(encoder_.appendToBuffer(&pending_[start], text) - pending_.data()));
}

Status writeXmlFile(const QString& path, const std::function<void(XmlOutput&)>& write,
                    std::optional<qint64> maxSize) {
    bool tooLarge = false;
    Status written = writeFile(path, [&](QIODevice& file) {
        XmlOutput xml(file);
        write(xml);
        const bool whole = xml.flush();
        tooLarge = maxSize && file.pos() > *maxSize;
        return whole && !tooLarge;
    });
    if (tooLarge)
        return Error{QString("cannot write '%1': it would be larger than the %2 bytes that can be read back")
                         .arg(path, QString::number(*maxSize))};
    return written;
}

} // namespace atlas
