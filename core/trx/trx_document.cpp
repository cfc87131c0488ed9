#include "core/trx/trx_document.h"

#include "core/trx/trx_values.h"

#include <QIODevice>
#include <QStringConverter>

#include <cstring>

namespace atlas {
namespace {

/// What must be held at once: one result, the summary, or all of a file that cannot be cut into pieces.
constexpr qint64 maxPieceSize = qint64(1) << 30;
constexpr int maxTrxNesting = 200;
/// A piece and its tree fit in the processor's cache, which halves the time that one whole tree takes.
constexpr qint64 pieceSize = 96 << 10;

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

/// Reads an input a part at a time, turning UTF-16 and UTF-32 into the UTF-8 that pieces are cut from.
class PartReader {
public:
    explicit PartReader(QIODevice& input) : input_(input) {}

    /// Appends what the next `count` bytes hold, or fewer at the end of the input, and returns how many.
    Expected<qint64> readInto(QByteArray& bytes, qint64 count) {
        const qint64 start = bytes.size();
        bytes.resize(start + count);
        qint64 size = start;
        for (qint64 got = 1; got > 0 && size < bytes.size(); size += got) {
            got = input_.read(bytes.data() + size, bytes.size() - size);
            if (got < 0)
                return Error{input_.errorString()};
        }
        bytes.truncate(size);
        if (const auto encoding = QStringConverter::encodingForData(bytes, u'<');
            start == 0 && encoding && encoding != QStringConverter::Utf8)
            decoder_ = QStringDecoder(*encoding);
        if (decoder_.isValid())
            bytes = bytes.first(start) + QByteArray(encoder_(QString(decoder_(bytes.sliced(start)))));
        return size - start;
    }

private:
    QIODevice& input_;
    QStringDecoder decoder_;
    QStringEncoder encoder_{QStringConverter::Utf8};
};

/// What can be told from the start of a document.
Status checkSoFar(pugi::xml_document& document, bool atEnd) {
    const pugi::xml_node root = document.document_element();
    if (root && (atEnd || root.first_child()) && localName(root) != "TestRun")
        return Error{
            QString("it is not a TRX report, or is cut short: its root element is <%1>, not <TestRun>")
                .arg(QString::fromUtf8(root.name()).left(100))};
    for (pugi::xml_node next = root.next_sibling(); next; next = next.next_sibling()) {
        if (next.type() == pugi::node_element)
            return Error{"it holds more than one XML document; join reports with 'atlas merge'"};
    }
    if (NestingCheck check; !document.traverse(check))
        return Error{QString("it is nested deeper than the limit of %1 levels").arg(maxTrxNesting)};
    return {};
}

Error malformed(const pugi::xml_parse_result& parsed, qint64 bytesBefore) {
    if (parsed.status == pugi::status_no_document_element)
        return {"it is not XML, so not a TRX report"};
    if (parsed.status == pugi::status_out_of_memory)
        return {"there is not enough memory for it"};
    return {QString("it is cut short or is not well-formed XML (%1, near byte %2)")
                .arg(parsed.description())
                .arg(bytesBefore + parsed.offset)};
}

/// The last item of the list that an unfinished document ends in. All before its start tag is complete.
pugi::xml_node unfinishedItem(pugi::xml_node root) {
    const pugi::xml_node list = root.last_child();
    const std::string_view name = localName(list);
    if (name != "Results" && name != "TestDefinitions" && name != "TestEntries")
        return {};
    pugi::xml_node item = list.last_child();
    while (item && item.type() != pugi::node_element)
        item = item.previous_sibling();
    return item;
}

} // namespace

Status readTrxPieces(QIODevice& input, const std::function<void(pugi::xml_node)>& visit) {
    const Error tooLarge{"it is larger than the limit of 16 GiB"};
    if (input.size() > maxTrxSize)
        return tooLarge;
    PartReader reader(input);
    QByteArray pending;
    for (qint64 total = 0;;) {
        // Doubling keeps the time linear where no piece can be cut off.
        const qint64 wanted =
            std::min(std::max<qint64>(pieceSize, pending.size()), maxPieceSize + 1 - pending.size());
        if (wanted <= 0)
            return Error{"one of its elements is larger than the limit of 1 GiB"};
        const auto got = reader.readInto(pending, wanted);
        if (!got)
            return got.error();
        total += *got;
        if (total == 0 || total > maxTrxSize)
            return total == 0 ? Error{"it is empty"} : tooLarge;
        showNulReferences(pending);

        // When its input ends early, pugixml reports an error and keeps the tree it has built.
        QByteArray piece = pending;
        pugi::xml_document document;
        const pugi::xml_parse_result parsed = document.load_buffer_inplace(
            piece.data(), size_t(piece.size()), pugi::parse_default | pugi::parse_ws_pcdata_single);
        const bool atEnd = *got < wanted;
        if (Status valid = checkSoFar(document, atEnd); !valid)
            return valid;
        const pugi::xml_node root = document.document_element();
        if (atEnd) {
            if (!parsed)
                return malformed(parsed, total - pending.size());
            visit(root);
            return {};
        }
        // In ISO 8859-1 the tree points into a converted copy, not into `piece`.
        const pugi::xml_node item =
            parsed.encoding == pugi::encoding_utf8 ? unfinishedItem(root) : pugi::xml_node();
        if (!item)
            continue;
        pugi::xml_node list = item.parent();
        pending = '<' + QByteArray(root.name()) + "><" + list.name() + "><" +
                  pending.sliced(item.name() - piece.constData());
        list.remove_child(item);
        visit(root);
    }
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
