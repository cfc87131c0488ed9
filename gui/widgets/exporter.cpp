#include "gui/widgets/exporter.h"

#include "gui/widgets/prompts.h"

#include <QFileInfo>

namespace atlas::gui {

void Exporter::offer(const QString& title, const QString& suggestion, const QString& filter,
                     const std::function<Status(const QString&)>& write) {
    Prompts::saveFile(&window_, title, suggestion, filter, [this, write](const QString& path) {
        // Each has its own job, since starting one again would drop the answer that it still owes.
        jobs_.remove_if([](const Job& job) { return !job.isRunning(); });
        jobs_.emplace_back().start([write, path] { return write(path); },
                                   [this, path](const Status& written) {
                                       if (written)
                                           emit exported(tr("Exported %1.").arg(QFileInfo(path).fileName()));
                                       else
                                           emit problem(tr("The export failed"), written.error().message);
                                   });
    });
}

} // namespace atlas::gui
