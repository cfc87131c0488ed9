#pragma once

#include "core/parity/parity.h"

namespace atlas {

/// The console report, ending with the verdict.
QString parityText(const Parity& parity);

/// The versioned JSON document.
QByteArray parityJson(const Parity& parity);

/// A CI job summary.
QString parityMarkdown(const Parity& parity);

/// One sentence: that parity holds, or what breaks it.
QString parityVerdict(const Parity& parity);

} // namespace atlas
