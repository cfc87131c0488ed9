#include "gui/settings/settings_file.h"

#include "core/base/files.h"
#include "core/base/product.h"

#include <QFileInfo>

#include <mutex>

namespace atlas::gui {
namespace {

constexpr int settingsVersion = 1;

/// On Windows, a read on one thread would keep a write on another from replacing the file.
std::recursive_mutex settingsInUse;

QString settingsPath() {
    return userConfigFolder() + "/settings.json";
}

} // namespace

Status readSettings(const std::function<void(JsonInput&)>& use) {
    const std::scoped_lock alone(settingsInUse);
    auto settings =
        QFileInfo::exists(settingsPath()) ? readJsonFile(settingsPath()) : JsonInput{{"v", settingsVersion}};
    if (!settings)
        return Error{settings.error().message + ". Correct or delete that file."};
    try {
        if (settings->at("v") != settingsVersion)
            throw std::invalid_argument("it is from another version of Atlas Explorer");
        use(*settings);
    } catch (const std::exception& failure) {
        return Error{QString("cannot read '%1': %2. Correct or delete that file.")
                         .arg(settingsPath(), causeOf(failure))};
    }
    return {};
}

Status editSettings(const std::function<void(JsonInput&)>& edit) {
    const std::scoped_lock alone(settingsInUse);
    QByteArray text;
    const Status read = readSettings([&](JsonInput& settings) {
        edit(settings);
        text = jsonText(Json(settings), 2);
    });
    return read ? writeFile(settingsPath(), text) : read;
}

} // namespace atlas::gui
