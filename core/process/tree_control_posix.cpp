#include "core/base/product.h"
#include "core/process/guard.h"
#include "core/process/tree_control.h"

#include <QHash>

#include <csignal>

namespace atlas {
namespace {

class GuardControl : public TreeControl {
public:
    explicit GuardControl(QProcess& guard) : guard_(guard) {}

    void kill() override {
        // The id is 0 once it has ended, and a signal to 0 would hit our own group.
        if (const auto id = pid_t(guard_.processId()); id > 0)
            ::kill(id, SIGUSR1);
    }

private:
    QProcess& guard_;
};

} // namespace

std::unique_ptr<TreeControl> startTree(QProcess& process, const Launch& launch) {
    QStringList arguments = QStringList(launch.program) + launch.arguments;
    if (launch.withChannel) {
        arguments.prepend("--channel");
        arguments << QString::number(channelInput) << QString::number(channelOutput);
    }
    process.start(libraryFolder() + "/worker-guard", arguments);
    return std::make_unique<GuardControl>(process);
}

std::optional<QString> describeCrash(int code, QProcess::ExitStatus status) {
    if (status == QProcess::NormalExit)
        return std::nullopt;
    const QHash<int, QString> names{{SIGABRT, " (SIGABRT)"}, {SIGSEGV, " (SIGSEGV)"}, {SIGBUS, " (SIGBUS)"},
                                    {SIGILL, " (SIGILL)"},   {SIGFPE, " (SIGFPE)"},   {SIGKILL, " (SIGKILL)"},
                                    {SIGTERM, " (SIGTERM)"}, {SIGINT, " (SIGINT)"}};
    return QString("signal %1").arg(code) + names.value(code);
}

} // namespace atlas
