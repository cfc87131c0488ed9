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

QString allowedInXml(QStringView text) {
    QString allowed;
    qsizetype copied = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (!isForbiddenInXml(text, at))
            continue;
        allowed += text.mid(copied, at - copied);
        allowed += QString::asprintf("\\u%04X", text[at].unicode());
        copied = at + 1;
    }
    return copied == 0 ? QString::fromRawData(text.data(), text.size()) : allowed.append(text.mid(copied));
}

} // namespace

XmlOutput::XmlOutput(QIODevice& file) : file_(file) {
    writer_.setAutoFormatting(true);
    writer_.setAutoFormattingIndent(2);
    // Writing to a string, Qt would leave the encoding out of the declaration.
    writer_.writeProcessingInstruction("xml", R"(version="1.0" encoding="UTF-8")");
    pending_ = pending_.trimmed();
}

void XmlOutput::open(const char* name, Attributes attributes) {
    writer_.writeStartElement(name);
    for (const auto& [key, value] : attributes) {
        if (value)
            writer_.writeAttribute(key, allowedInXml(*value));
    }
}

void XmlOutput::close() {
    constexpr qsizetype chunkSize = 1 << 17;
    writer_.writeEndElement();
    if (pending_.size() >= chunkSize)
        flush();
}

void XmlOutput::leaf(const char* name, Attributes attributes, QStringView text) {
    open(name, attributes);
    // Qt writes a carriage return raw, which every reader would turn into a line feed.
    const QList<QStringView> pieces = text.isEmpty() ? QList<QStringView>() : text.split(u'\r');
    for (qsizetype at = 0; at < pieces.size(); ++at) {
        if (at > 0)
            writer_.writeEntityReference("#xD");
        writer_.writeCharacters(allowedInXml(pieces[at]));
    }
    close();
}

bool XmlOutput::finish() {
    writer_.writeEndDocument();
    flush();
    return !failed_ && !writer_.hasError();
}

void XmlOutput::flush() {
    const QByteArray bytes = pending_.toUtf8();
    failed_ = failed_ || file_.write(bytes) != bytes.size();
    pending_.resize(0);
}

Status writeXmlFile(const QString& path, const std::function<void(XmlOutput&)>& write,
                    std::optional<qint64> maxSize) {
    bool tooLarge = false;
    Status written = writeFile(path, [&](QIODevice& file) {
        XmlOutput xml(file);
        write(xml);
        const bool whole = xml.finish();
        tooLarge = maxSize && file.pos() > *maxSize;
        return whole && !tooLarge;
    });
    if (tooLarge)
        return Error{QString("cannot write '%1': it would be larger than the %2 bytes that can be read back")
                         .arg(path, QString::number(*maxSize))};
    return written;
}

} // namespace atlas
