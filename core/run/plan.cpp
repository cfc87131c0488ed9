#include "core/run/plan.h"

#include <QThread>

namespace atlas {

int defaultWorkerCount() {
    return std::max(1, QThread::idealThreadCount() / 2);
}

} // namespace atlas
