#include "core/trx/trx_document.h"

#include <QFileInfo>

#include <cstring>

namespace atlas {
namespace {

constexpr qint64 maxTrxSize = qint64(1) << 30;
constexpr int maxTrxNesting = 200;

struct NestingCheck : pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& /*node*/) override { return depth() < maxTrxNesting; }
};

/// pugixml's strings end at a NUL, so a reference to one would cut a name or a message short.
void showNulReferences(QByteArray& bytes) {
    const std::string_view text(bytes.constData(), size_t(bytes.size()));
    QByteArray shown;
    size_t copied = 0;
    for (size_t at = text.find("&#"); at != text.npos; at = text.find("&#", at + 2)) {
        const size_t end = text.find_first_not_of('0', at + (text.substr(at).starts_with("&#x") ? 3 : 2));
        if (end == text.npos || text[end] != ';' || text[end - 1] != '0')
            continue;
        shown.append(text.data() + copied, qsizetype(at - copied)).append("\\u0000");
        copied = end + 1;
    }
    if (copied > 0)
        bytes = shown.append(text.data() + copied, qsizetype(text.size() - copied));
}

} // namespace

Expected<QByteArray> readTrxBytes(const QString& path) {
    constexpr qint64 pipeChunk = 1 << 16;
    const Error tooLarge{"it is larger than the limit of 1 GiB"};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return Error{QFileInfo(path).isDir() ? "it is a folder" : file.errorString()};
    if (file.size() > maxTrxSize)
        return tooLarge;
    QByteArray bytes(file.size() + pipeChunk, Qt::Uninitialized);
    qint64 size = 0;
    while (const qint64 got = file.read(bytes.data() + size, bytes.size() - size)) {
        if (got < 0)
            return Error{file.errorString()};
        size += got;
        if (size > maxTrxSize)
            return tooLarge;
        if (size == bytes.size())
            bytes.resize(std::min(size * 2, maxTrxSize + 1));
    }
    bytes.truncate(size);
    return bytes;
}

Expected<pugi::xml_node> loadTrxDocument(pugi::xml_document& document, QByteArray& bytes) {
    if (bytes.isEmpty())
        return Error{"it is empty"};
    showNulReferences(bytes);
    const pugi::xml_parse_result parsed = document.load_buffer_inplace(
        bytes.data(), size_t(bytes.size()), pugi::parse_default | pugi::parse_ws_pcdata_single);
    if (parsed.status == pugi::status_no_document_element)
        return Error{"it is not XML, so not a TRX report"};
    if (parsed.status == pugi::status_out_of_memory)
        return Error{"there is not enough memory for it"};
    const pugi::xml_node root = document.document_element();
    if (root && localName(root) != "TestRun")
        return Error{QString("it is not a TRX report: its root element is <%1>, not <TestRun>")
                         .arg(QString::fromUtf8(root.name()).left(100))};
    if (!parsed)
        return Error{QString("it is cut short or is not well-formed XML (%1, near byte %2)")
                         .arg(parsed.description())
                         .arg(parsed.offset)};
    for (pugi::xml_node next = root.next_sibling(); next; next = next.next_sibling()) {
        if (next.type() == pugi::node_element)
            return Error{"it holds more than one XML document; join reports with 'atlas merge'"};
    }
    if (NestingCheck check; !document.traverse(check))
        return Error{QString("it is nested deeper than the limit of %1 levels").arg(maxTrxNesting)};
    return root;
}

std::string_view localName(pugi::xml_node node) {
    const char* colon = std::strchr(node.name(), ':');
    return colon ? colon + 1 : node.name();
}

pugi::xml_node childNamed(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([name](pugi::xml_node child) { return localName(child) == name; });
}

QString textOf(pugi::xml_node element) {
    QString text;
    for (const pugi::xml_node piece : element.children())
        text += QString::fromUtf8(piece.value());
    return text;
}

} // namespace atlas
