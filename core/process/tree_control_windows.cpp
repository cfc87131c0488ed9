#include "core/base/product.h"
#include "core/process/guard_windows.h"
#include "core/process/tree_control.h"

#include <QDir>
#include <QHash>
#include <QUuid>

#include <qt_windows.h>

namespace atlas {
namespace {

/// The event that tells worker-guard to end its job, and the memory in which it answers.
class JobControl : public TreeControl {
public:
    JobControl()
        : event_(CreateEventW(nullptr, TRUE, FALSE, name_.toStdWString().c_str())),
          peak_(CreateFileMappingW(INVALID_HANDLE_VALUE, nullptr, PAGE_READWRITE, 0, sizeof(qint64),
                                   (name_.toStdWString() + peakMemorySuffix).c_str())) {}
    ~JobControl() override {
        CloseHandle(event_);
        CloseHandle(peak_);
    }
    Q_DISABLE_COPY_MOVE(JobControl)

    const QString& name() const { return name_; }
    void kill() override { SetEvent(event_); }

    qint64 peakMemory() override {
        const void* view = MapViewOfFile(peak_, FILE_MAP_READ, 0, 0, sizeof(qint64));
        const qint64 peak = view ? *static_cast<const qint64*>(view) : 0;
        UnmapViewOfFile(view);
        return peak;
    }

private:
    const QString name_ = "atlas-explorer-" + QUuid::createUuid().toString(QUuid::Id128);
    HANDLE event_;
    HANDLE peak_;
};

} // namespace

std::unique_ptr<TreeControl> startTree(QProcess& process, const Launch& launch) {
    auto control = std::make_unique<JobControl>();
    // A hidden console of its own: Ctrl+C is for the runner, which stops its workers in order.
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments* arguments) { arguments->flags |= CREATE_NO_WINDOW; });
    const QStringList guard{QString::number(GetCurrentProcessId()),
                            launch.withChannel ? "--channel" : "--plain", control->name(),
                            QDir::toNativeSeparators(launch.program)};
    process.start(libraryFolder() + "/worker-guard.exe", guard + launch.arguments);
    return control;
}

std::optional<QString> describeCrash(int code, QProcess::ExitStatus status) {
    const auto exception = quint32(code);
    if (exception == killedExitCode)
        return "killed";
    const QHash<quint32, QString> names{{0xC0000005, " (access violation)"},
                                        {0xC00000FD, " (stack overflow)"},
                                        {0xC0000409, " (abort)"},
                                        {0x80131623, " (FailFast)"},
                                        {0xE0434352, " (unhandled in .NET)"}}; // An ordinary exit to Qt.
    if (status == QProcess::NormalExit && !names.contains(exception))
        return std::nullopt;
    return "exception 0x" + QString::number(exception, 16).toUpper() + names.value(exception);
}

} // namespace atlas
