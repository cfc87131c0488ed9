#include "gui/session/worker_output.h"

#include <algorithm>

namespace atlas::gui {

void WorkerOutput::follow(const RunState& run, const std::vector<RunEvent>& events) {
    constexpr size_t mostPieces = 64;
    for (const RunEvent& event : events) {
        if (const auto* notice = std::get_if<Notice>(&event))
            ofTheRun_.append("atlas: " + notice->text.toUtf8() + '\n');
        const auto* chatter = std::get_if<Chatter>(&event);
        if (chatter == nullptr)
            continue;
        if (!chatter->id) {
            ofTheRun_.append(chatter->bytes);
            continue;
        }
        const AttemptId& id = *chatter->id;
        auto piece = std::ranges::find(pieces_, id, &Piece::id);
        if (piece == pieces_.end())
            piece =
                pieces_.insert(piece, {id, id.className + " \u00B7 " + run.target(id.target).installName});
        piece->bytes.append(chatter->bytes);
        if (pieces_.size() > mostPieces)
            pieces_.pop_front();
    }
}

QString WorkerOutput::text() const {
    QString text = QString::fromUtf8(ofTheRun_.bytes());
    for (const Piece& piece : pieces_)
        text +=
            (text.isEmpty() ? "== " : "\n== ") + piece.title + '\n' + QString::fromUtf8(piece.bytes.bytes());
    return text;
}

} // namespace atlas::gui
