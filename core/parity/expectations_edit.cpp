#include "core/parity/expectations_edit.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QFile>
#include <QStringDecoder>
#include <QStringEncoder>

#include <algorithm>

namespace atlas {
namespace {

constexpr qint64 maxEditedSize = qint64(16) << 20;

bool namesTheSameResult(const Expectation& one, const Expectation& other) {
    return one.install.toCaseFolded() == other.install.toCaseFolded() && one.scenario == other.scenario &&
           one.outcome == other.outcome;
}

/// An expectations file as lines of bytes, so that what is not edited is never decoded and encoded again.
class EditedFile {
public:
    static Expected<EditedFile> read(const QString& path);

    const std::vector<Expectation>& entries() const { return entries_; }
    void remove(const Expectation& entry);
    void append(const QString& line);
    Status write(const QString& path) const;

private:
    QByteArray encoded(const QString& text) const { return QStringEncoder(encoding_)(text); }
    QString decoded(const QByteArray& bytes) const { return QStringDecoder(encoding_)(bytes); }
    void split(const QByteArray& bytes);

    QStringConverter::Encoding encoding_ = QStringConverter::Utf8;
    QByteArray byteOrderMark_;
    QByteArray lineEnd_;   ///< That of the first line.
    QByteArrayList lines_; ///< Each with its end. A removed line is empty, so that line numbers stay.
    std::vector<Expectation> entries_;
};

Expected<EditedFile> EditedFile::read(const QString& path) {
    QFile file(path);
    QByteArray bytes;
    if (file.exists() && file.open(QIODevice::ReadOnly))
        bytes = file.read(maxEditedSize + 1);
    if (file.error() != QFile::NoError)
        return Error{QString("cannot read '%1': %2").arg(path, file.errorString())};
    if (bytes.size() > maxEditedSize)
        return Error{QString("cannot edit '%1': it is larger than the limit of 16 MiB").arg(path)};
    EditedFile edited;
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        edited.encoding_ = *marked;
        edited.byteOrderMark_ = bytes.left(edited.encoded(QChar(QChar::ByteOrderMark)).size());
        bytes.remove(0, edited.byteOrderMark_.size());
    }
    auto entries = parseExpectations(edited.decoded(bytes));
    if (!entries)
        return Error{QString("'%1', %2").arg(path, entries.error().message)};
    edited.entries_ = std::move(*entries);
    edited.split(bytes);
    return edited;
}

void EditedFile::split(const QByteArray& bytes) {
    const std::array ends{encoded("\r\n"), encoded("\n"), encoded("\r")};
    qsizetype start = 0;
    for (qsizetype at = 0; at < bytes.size();) {
        const auto* end = std::ranges::find_if(
            ends, [&](const QByteArray& one) { return QByteArrayView(bytes).sliced(at).startsWith(one); });
        if (end == ends.end()) {
            at += ends.back().size();
            continue;
        }
        at += end->size();
        lines_ += bytes.mid(start, at - start);
        start = at;
        if (lineEnd_.isEmpty())
            lineEnd_ = *end;
    }
    if (start < bytes.size())
        lines_ += bytes.mid(start);
    if (lineEnd_.isEmpty())
        lineEnd_ = encoded("\n");
}

void EditedFile::remove(const Expectation& entry) {
    lines_[entry.line - 1].clear();
    for (qsizetype at = entry.line; at < lines_.size(); ++at) {
        const QString line = decoded(lines_[at]);
        if (line.trimmed().isEmpty() || line.startsWith('#'))
            continue;
        if (!line.front().isSpace())
            break;
        lines_[at].clear();
    }
}

void EditedFile::append(const QString& line) {
    if (const QString last = decoded(lines_.value(lines_.size() - 1));
        !last.isEmpty() && !last.endsWith('\n') && !last.endsWith('\r'))
        lines_.last() += lineEnd_;
    lines_ += encoded(line) + lineEnd_;
}

Status EditedFile::write(const QString& path) const {
    return writeFile(path, byteOrderMark_ + lines_.join());
}

/// The entry's line and then its reason's. The reason is indented, so no part of it can become an entry.
Expected<QStringList> linesOf(const Expectation& entry) {
    const QString reason = visibleLine(entry.reason.simplified());
    if (reason.isEmpty())
        return Error{"a known divergence needs its reason"};
    const QStringList lines{entry.text(), "    " + reason};
    const auto readBack = parseExpectations(lines.join('\n'));
    if (!readBack || readBack->size() != 1 || !namesTheSameResult(readBack->front(), entry))
        return Error{QString("'%1' cannot be an entry: it would be read as another install or scenario")
                         .arg(visibleLine(entry.text()))};
    return lines;
}

} // namespace

Status addExpectations(const QString& path, const std::vector<Expectation>& entries) {
    auto file = EditedFile::read(path);
    if (!file)
        return file.error();
    for (const Expectation& entry : entries) {
        const auto lines = linesOf(entry);
        if (!lines)
            return lines.error();
        const auto earlier = std::ranges::find_if(
            file->entries(), [&](const Expectation& one) { return namesTheSameResult(one, entry); });
        if (earlier != file->entries().end()) {
            if (earlier->rows == entry.rows)
                continue;
            file->remove(*earlier);
        }
        for (const QString& line : *lines)
            file->append(line);
    }
    return file->write(path);
}

Status removeExpectation(const QString& path, const Expectation& entry) {
    auto file = EditedFile::read(path);
    if (!file)
        return file.error();
    const auto found = std::ranges::find_if(file->entries(), [&](const Expectation& one) {
        return namesTheSameResult(one, entry) && one.rows == entry.rows && one.reason == entry.reason;
    });
    if (found == file->entries().end())
        return {};
    file->remove(*found);
    return file->write(path);
}

} // namespace atlas
