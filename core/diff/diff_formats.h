#pragma once

#include "core/diff/diff.h"

#include <functional>

namespace atlas {

struct DiffFormat {
    QString baselinePath; ///< What to call each side.
    QString candidatePath;
    bool symmetric = false; ///< Gate on Diff::symmetric(), not on regressions.
    bool allTests = false;  ///< In JSON, add `tests`.
};

/// Whether the gate that `format` chooses is passed.
bool diffPasses(const Diff& diff, const DiffFormat& format);

/// The console report.
QString diffText(const Diff& diff, const DiffFormat& format);

/// A CI job summary.
QString diffMarkdown(const Diff& diff, const DiffFormat& format);

/// Hands the JSON document to `write` piece by piece.
void writeDiffJson(const Diff& diff, const DiffFormat& format,
                   const std::function<void(const QByteArray&)>& write);

} // namespace atlas
