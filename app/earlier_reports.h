#pragma once

#include "app/command.h"

namespace atlas {

/// The reports that an earlier command left where this one is to write its own. They are turned red when it
/// cannot, so that no old green stands for a run that failed to start or was killed.
class EarlierReports {
public:
    /// Those that --junit and --markdown name, and the TRX files at `trxPaths`. A file that is no report is
    /// left alone. So is one among `inputs`, which holds what the user needs for another try.
    EarlierReports(const Arguments& arguments, const QStringList& trxPaths, const QStringList& inputs = {});

    /// Passes a command's outcome on. After an error in its input, the reports give that as their cause.
    Expected<ExitCode> retractedUnless(Expected<ExitCode> outcome) const;
    /// Likewise for a run, which takes long enough to be killed: the reports are red while it lasts.
    Expected<ExitCode> replacedBy(const std::function<Expected<ExitCode>()>& work) const;

private:
    void retract(const QString& cause) const;

    QStringList trx_;
    QStringList junit_;
    QStringList markdown_;
};

/// The reports that an earlier `parity --out` wrote into a folder, and that still have their install's name.
QStringList parityReportsIn(const QString& folder);

/// Refuses report options that name one file twice, or a file of the user's project. `--trx My.csproj` is an
/// easy slip for someone who takes the option for a flag.
Status checkReportPaths(const Arguments& arguments);

} // namespace atlas
