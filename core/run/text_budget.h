#pragma once

#include "core/results/report.h"

namespace atlas {

/// Bounds the text that one run keeps. Once it is spent, each further text keeps only its ends and metrics.
class TextBudget {
public:
    /// In characters. Failures have as much again, so that talkative passes cannot crowd them out.
    static constexpr qint64 size = 32 << 20;

    void fit(TestResult& result);
    void fit(QString& text, bool ofFailure);

private:
    qint64 leftForFailures_ = size;
    qint64 leftForOthers_ = size;
};

} // namespace atlas
