#include "gui/settings/layout.h"

#include "core/background/job.h"
#include "gui/settings/settings_file.h"

namespace atlas::gui {

// A layout is saved as the window closes, when a failure can no longer be shown. The old one then stays.

QByteArray savedLayout(const QString& name) {
    QString state;
    std::ignore = readSettings([&](const JsonInput& settings) {
        state = settings.value("layout", JsonInput::object()).value(name.toStdString(), QString());
    });
    return QByteArray::fromBase64(state.toLatin1());
}

void saveLayout(const QString& name, const QByteArray& state) {
    const auto edit = [name, state](JsonInput& settings) {
        settings["layout"][name.toStdString()] = state.toBase64().toStdString();
    };
    Job::detach([edit] { std::ignore = editSettings(edit); }, Job::Lane::Ordered);
}

} // namespace atlas::gui
