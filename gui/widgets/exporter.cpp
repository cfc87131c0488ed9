#include "gui/widgets/exporter.h"

#include "gui/widgets/prompts.h"

#include <QFileInfo>

namespace atlas::gui {

void Exporter::offer(QList<Export> files) {
    if (files.isEmpty())
        return;
    const Export file = files.takeFirst();
    Prompts::saveFile(&window_, file.title, file.suggestion, file.filter,
                      [this, write = file.write, files](const QString& path) {
                          QMetaObject::invokeMethod(
                              this, [this, files] { offer(files); }, Qt::QueuedConnection);
                          // Each has its own job, since starting one again would drop the answer that it
                          // still owes.
                          jobs_.remove_if([](const Job& job) { return !job.isRunning(); });
                          jobs_.emplace_back().start(
                              [write, path] { return write(path); },
                              [this, path](const Status& written) {
                                  if (written)
                                      emit exported(tr("Exported %1.").arg(QFileInfo(path).fileName()));
                                  else
                                      emit problem(tr("The export failed"), written.error().message);
                              });
                      });
}

} // namespace atlas::gui
