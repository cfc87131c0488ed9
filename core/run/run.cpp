#include "core/run/run.h"

#include "core/run/dispatcher.h"

namespace atlas {

Run::Run(RunPlan plan, QObject* parent)
    : QObject(parent), dispatcher_(std::make_unique<Dispatcher>(*this, std::move(plan))) {}

Run::~Run() = default;

void Run::start() {
    dispatcher_->start();
}

void Run::stop() {
    dispatcher_->stop();
}

} // namespace atlas
