#include "app/progress_line.h"

#include "app/terminal.h"

namespace atlas {

ProgressLine::ProgressLine(Console& console, const RunState& run, bool enabled)
    : console_(console), run_(run) {
    redraw_.callOnTimeout([this] { draw(); });
    if (enabled)
        redraw_.start(std::chrono::milliseconds(100));
}

void ProgressLine::observe(const RunEvent& event) {
    if (!redraw_.isActive())
        return;
    if (std::holds_alternative<TestOutput>(event) || std::holds_alternative<TestStarted>(event))
        return;
    if (const auto* chatter = std::get_if<Chatter>(&event)) {
        midLine_ = !chatter->bytes.endsWith('\n');
    } else if (std::holds_alternative<TestFinished>(event)) {
        midLine_ = false;
    }
    erase();
}

void ProgressLine::erase() {
    if (std::exchange(drawn_, false))
        console_.print("\r\x1b[K");
}

void ProgressLine::draw() {
    if (midLine_ || run_.total() == 0)
        return;
    const Counts& counts = run_.counts();
    QString text = QString("[%1/%2] %3 passed, %4 failed, %5 skipped")
                       .arg(counts.total())
                       .arg(run_.total())
                       .arg(counts.passed)
                       .arg(counts.failed)
                       .arg(counts.skipped);
    if (const auto left = run_.timeLeft()) {
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(*left).count();
        const QString estimate =
            QString::asprintf(", about %d:%02d left", int(seconds / 60), int(seconds % 60));
        if (text.size() + estimate.size() < terminalWidth())
            text += estimate;
    }
    console_.print('\r' + console_.paint(text.left(terminalWidth() - 1), Console::Colour::Dim) + "\x1b[K");
    drawn_ = true;
}

} // namespace atlas
