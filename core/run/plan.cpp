#include "core/run/plan.h"

#include "core/process/cores.h"

namespace atlas {

int defaultWorkerCount() {
    return std::max(1, usableCores() / 2);
}

} // namespace atlas
