#pragma once

#include <QByteArrayView>

#include <array>

namespace atlas {

/// Major, minor, build and revision; compares as versions do.
using FileVersion = std::array<quint16, 4>;

/// The file version in a DLL's version resource. All zero, as in .NET, when it has none or is no DLL.
FileVersion fileVersionOf(QByteArrayView image);

} // namespace atlas
