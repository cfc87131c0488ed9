#pragma once

namespace atlas {

constexpr auto areaPrefix = "atlas-run-";
/// Tells an area from other folders. A later run notes the area's age and size in it, to measure only once.
constexpr auto areaMarker = "/.atlas-explorer-scratch";
/// Held by the run that uses or prunes an area.
constexpr auto areaLock = "/.lock";

} // namespace atlas
