#pragma once

#include <QStringList>

namespace atlas {

/// What the harness would refuse in a data file, or in the files below a folder: any "{{atlas:" that does
/// not start a {{atlas:port:NAME}}. One message for each such file.
QStringList tokenProblems(const QString& path);

} // namespace atlas
