#include "core/base/open_streams.h"

namespace atlas {

std::optional<Descriptor> descriptorNamedBy(const QString& /*path*/) {
    return std::nullopt;
}

Status writeToDescriptor(const Descriptor& /*descriptor*/, QByteArrayView /*bytes*/) {
    return Error{"Windows has no names for descriptors"};
}

} // namespace atlas
