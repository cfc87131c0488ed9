#include "gui/compare/verdicts.h"

namespace atlas::gui {

Message Verdicts::ofDiff(const Diff& diff) {
    QStringList notes;
    if (const int count = diff.count(Bucket::NewFailure))
        notes += tr("%Ln new failure(s).", nullptr, count);
    if (const int count = diff.count(Bucket::Vanished))
        notes += tr("%Ln test(s) vanished.", nullptr, count);
    if (const int count = diff.count(Bucket::StillFailing))
        notes += tr("%Ln still failing.", nullptr, count);
    if (const int count = diff.newSkips())
        notes += tr("%Ln now skipped.", nullptr, count);
    if (!diff.baseline.problem().isEmpty())
        notes += diff.baseline.ranNothing ? tr("The baseline ran nothing.") : tr("The baseline was aborted.");
    if (!diff.candidate.problem().isEmpty())
        notes +=
            diff.candidate.ranNothing ? tr("The candidate ran nothing.") : tr("The candidate was aborted.");
    if (const int regressions = diff.regressions())
        return {"failed", Tone::Bad, tr("%Ln regression(s)", nullptr, regressions), notes.join(' ')};
    if (!notes.isEmpty())
        return {"warning", Tone::Warning, tr("No regressions"), notes.join(' ')};
    return {"passed", Tone::Good, tr("No regressions"), tr("Nothing newly fails, and no test has vanished.")};
}

Message Verdicts::ofParity(const Parity& parity, bool stopped) {
    using enum ParityRow::Status;
    if (stopped && parity.count(Diverges) + parity.count(FailsEverywhere) == 0)
        return {"warning", Tone::Warning, tr("Stopped"),
                tr("What the stopped run did not reach keeps its last result.")};
    QStringList notes;
    if (const int count = parity.count(Diverges))
        notes += tr("%Ln scenario(s) diverged.", nullptr, count);
    if (const int count = parity.count(FailsEverywhere))
        notes += tr("%Ln scenario(s) failed on every install.", nullptr, count);
    if (parity.holds())
        notes += tr("%Ln scenario(s) had the same outcome on every install.", nullptr, parity.count(Agrees));
    if (const int count = parity.count(Expected))
        notes += tr("%Ln known divergence(s).", nullptr, count);
    for (const ParityInstall& install : parity.installs) {
        if (!install.problem.isEmpty())
            notes += install.name + ": " + install.problem;
        for (const QString& retry : install.retried)
            notes += install.name + ": " + retry;
    }
    if (!parity.stale.empty())
        notes += tr("%Ln stale entry(s).", nullptr, int(parity.stale.size()));
    if (parity.holds())
        return {"passed", Tone::Good, tr("Parity holds"), notes.join(' ')};
    return {"failed", Tone::Bad, tr("Parity is broken"), notes.join(' ')};
}

} // namespace atlas::gui
