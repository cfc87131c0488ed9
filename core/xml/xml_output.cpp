#include "core/xml/xml_output.h"

#include "core/base/files.h"

#include <QIODevice>

namespace atlas {
namespace {

bool isForbiddenInXml(const QString& text, qsizetype at) {
    const QChar c = text[at];
    if (c.isHighSurrogate())
        return at + 1 == text.size() || !text[at + 1].isLowSurrogate();
    if (c.isLowSurrogate())
        return at == 0 || !text[at - 1].isHighSurrogate();
    return c.unicode() >= 0xFFFE || (c.unicode() < 0x20 && c != '\t' && c != '\n' && c != '\r');
}

QString allowedInXml(const QString& text) {
    QString allowed;
    qsizetype copied = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (!isForbiddenInXml(text, at))
            continue;
        allowed += QStringView(text).mid(copied, at - copied);
        allowed += QString::asprintf("\\u%04X", text[at].unicode());
        copied = at + 1;
    }
    return copied == 0 ? text : allowed + text.mid(copied);
}

} // namespace

void XmlOutput::open(const char* name, Attributes attributes) {
    writer_.writeStartElement(name);
    for (const auto& [key, value] : attributes) {
        if (value)
            writer_.writeAttribute(key, allowedInXml(*value));
    }
}

void XmlOutput::leaf(const char* name, Attributes attributes, const QString& text) {
    open(name, attributes);
    // Qt writes a carriage return raw, which every reader would turn into a line feed.
    const QStringList pieces = text.isEmpty() ? QStringList() : allowedInXml(text).split('\r');
    for (qsizetype at = 0; at < pieces.size(); ++at) {
        if (at > 0)
            writer_.writeEntityReference("#xD");
        writer_.writeCharacters(pieces[at]);
    }
    close();
}

Status writeXmlFile(const QString& path, const std::function<void(XmlOutput&)>& write,
                    std::optional<qint64> maxSize) {
    bool tooLarge = false;
    Status written = writeFile(path, [&](QIODevice& file) {
        QXmlStreamWriter writer(&file);
        writer.setAutoFormatting(true);
        writer.setAutoFormattingIndent(2);
        writer.writeStartDocument();
        XmlOutput xml(writer);
        write(xml);
        writer.writeEndDocument();
        tooLarge = maxSize && file.pos() > *maxSize;
        return !writer.hasError() && !tooLarge;
    });
    if (tooLarge)
        return Error{QString("cannot write '%1': it would be larger than the %2 bytes that can be read back")
                         .arg(path, QString::number(*maxSize))};
    return written;
}

} // namespace atlas
