#pragma once

#include "core/base/expected.h"
#include "core/results/report.h"

#include <QStringList>

class QIODevice;

namespace atlas {

/// How much of a report to keep. Each level includes those before it.
enum class TrxDetail {
    Outcomes, ///< Names, classes, assemblies, outcomes, durations, messages and the run's error.
    Output,   ///< Also each result's output.
    Everything,
};

/// Reads a TRX file or pipe of any producer. The error names the file and the cause.
Expected<Report> readTrx(const QString& path, TrxDetail detail = TrxDetail::Everything);

/// Reads several at the same time. The error is that of the first path which has one.
Expected<std::vector<Report>> readTrxFiles(const QStringList& paths,
                                           TrxDetail detail = TrxDetail::Everything);

/// As readTrx, on an open device. The error is the cause alone.
Expected<Report> parseTrx(QIODevice& input, TrxDetail detail = TrxDetail::Everything);

} // namespace atlas
