#pragma once

#include "app/command.h"

namespace atlas {

/// The report files that an earlier command left where this one is to write its own. They are turned red
/// before the work begins, so that no old green stands for a run that failed to start or was killed.
class EarlierReports {
public:
    /// Those that --junit and --markdown name, and the TRX files at `trxPaths`. A file that is among
    /// `inputs` holds what the user needs for another try, and is left alone.
    EarlierReports(const Arguments& arguments, const QStringList& trxPaths, const QStringList& inputs = {});

    /// Runs `work`. If that fails, the earlier reports give its error as the cause.
    Expected<ExitCode> replacedBy(const std::function<Expected<ExitCode>()>& work) const;

private:
    void retract(const QString& cause) const;

    QStringList trx_;
    QStringList junit_;
    QStringList markdown_;
};

} // namespace atlas
