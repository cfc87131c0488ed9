#include "core/base/product.h"
#include "core/process/guard.h"
#include "core/process/tree_control.h"

#include <QHash>

#include <csignal>
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace atlas {
namespace {

class GuardControl : public TreeControl {
public:
    GuardControl(QProcess& guard, int reports) : guard_(guard), reports_(reports) {}
    ~GuardControl() override { close(reports_); }
    Q_DISABLE_COPY_MOVE(GuardControl)

    void kill() override {
        // An id is 0 once its process has ended, and a signal to 0 would hit our own group.
        if (const auto id = pid_t(guard_.processId()); id > 0)
            ::kill(id, SIGUSR1);
        else if (const auto group = pid_t(std::exchange(latestReport().livingGroup, 0)); group > 0)
            ::kill(-group, SIGKILL); // The guard was killed before it could end them.
    }

    qint64 peakMemory() override { return latestReport().peakMemory; }

private:
    GuardReport& latestReport() {
        for (GuardReport report; recv(reports_, &report, sizeof report, MSG_DONTWAIT) == sizeof report;)
            latest_ = report;
        return latest_;
    }

    QProcess& guard_;
    const int reports_;
    GuardReport latest_;
};

} // namespace

std::unique_ptr<TreeControl> startTree(QProcess& process, const Launch& launch) {
    // If there are no descriptors for these, there are none for the process's pipes, and its start fails.
    int ends[] = {-1, -1};
    socketpair(AF_UNIX, SOCK_STREAM, 0, ends);
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    process.setChildProcessModifier([theirs = ends[1]] { fcntl(theirs, F_SETFD, 0); });

    QStringList arguments = QStringList(launch.program) + launch.arguments;
    if (launch.withChannel) {
        arguments.prepend("--channel");
        arguments << QString::number(channelInput) << QString::number(channelOutput);
    }
    process.start(libraryFolder() + "/worker-guard", QStringList(QString::number(ends[1])) + arguments);
    close(ends[1]);
    return std::make_unique<GuardControl>(process, ends[0]);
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
