#include "core/run/text_budget.h"

#include "core/base/output_excerpt.h"

namespace atlas {

void TextBudget::fit(TestResult& result) {
    const bool failed = result.outcome == Outcome::Failed;
    fit(result.message, failed);
    fit(result.stack, failed);
    if (result.output)
        fit(*result.output, failed);
}

void TextBudget::fit(QString& text, bool ofFailure) {
    const qsizetype shortPart = ofFailure ? 2048 : 512;
    qint64& left = ofFailure ? leftForFailures_ : leftForOthers_;
    if (text.size() <= 2 * shortPart)
        return;
    if (text.size() <= left)
        left -= text.size();
    else
        text = excerptOf(text, shortPart);
}

} // namespace atlas
