#include "core/protocol/host_results.h"

#include <QRegularExpression>

namespace atlas {
namespace {

/// Without the frames above and below the author's code that every failure has.
QString trimmedStack(const QString& stack) {
    static const QRegularExpression plumbing(
        R"(^\s*(at (Xunit\.(Assert|Sdk)\.|System\.Reflection\.|InvokeStub_)|--- End of stack))");
    QStringList frames = QString(stack).replace("\r\n", "\n").split('\n');
    while (frames.size() > 1 && frames.last().contains(plumbing))
        frames.removeLast();
    while (frames.size() > 1 && frames.first().contains(plumbing))
        frames.removeFirst();
    return frames.join('\n');
}

/// Fields are a type, a message and a stack for each exception, the outermost first.
host::Failure describeExceptions(const QStringList& fields) {
    host::Failure described;
    for (qsizetype at = 0; at < fields.size(); at += 3) {
        const bool inner = at > 0;
        const QString stack = trimmedStack(fields.value(at + 2));
        described.message += (inner ? "\n---- " : "") + fields[at] + ": " + fields.value(at + 1);
        if (inner && !stack.isEmpty())
            described.stack += QString("\n----- Inner stack trace (%1) -----\n").arg(fields[at]);
        described.stack += stack;
    }
    if (described.stack.startsWith('\n'))
        described.stack.remove(0, 1);
    return described;
}

} // namespace

host::Case caseFromFrame(const QStringList& frame) {
    const QString position = frame.value(2);
    return {frame.value(1), position.isEmpty() ? std::nullopt : std::optional(position.toInt()),
            frame.value(3)};
}

TestResult resultFromFrame(const QStringList& frame, bool failSkips) {
    TestResult result{.name = frame.value(3), .duration = Duration(frame.value(4).toLongLong())};
    if (!frame.value(5).isEmpty())
        result.output = frame[5];
    if (frame.first() == "pass") {
        result.outcome = Outcome::Passed;
    } else if (frame.first() == "skip" && failSkips) {
        result.message = "FAIL_SKIP: " + frame.value(6);
    } else if (frame.first() == "skip") {
        result.outcome = Outcome::Skipped;
        result.message = frame.value(6);
        result.duration = Duration();
    } else {
        const host::Failure failure = describeExceptions(frame.mid(6));
        result.message = failure.message;
        result.stack = failure.stack;
    }
    return result;
}

host::Failure failureFromFrame(const QStringList& frame) {
    host::Failure failure = describeExceptions(frame.mid(2));
    failure.className = frame.value(1);
    return failure;
}

} // namespace atlas
