#include "gui/session/preferences.h"

#include "core/background/job.h"
#include "core/run/plan.h"
#include "core/staging/install.h"

#include <QSettings>

namespace atlas::gui {
namespace {

constexpr int settingsVersion = 1;

class SettingsFile : public QSettings {
public:
    SettingsFile() : QSettings(IniFormat, UserScope, "atlas-explorer", "settings") {}
};

/// Calls `visit(key, field)` on each choice that is one value.
template <typename AnyChoices, typename Visit>
void visitChoices(AnyChoices& choices, Visit visit) {
    visit("install", choices.installName);
    visit("environmentInstall", choices.environmentInstall);
    visit("workers", choices.workers);
    visit("timeoutSeconds", choices.timeoutSeconds);
    visit("crashRetries", choices.crashRetries);
    visit("ignoreCollections", choices.ignoreCollections);
    visit("watch", choices.watch);
    visit("buildBeforeRun", choices.buildBeforeRun);
    visit("configuration", choices.configuration);
    visit("language", choices.language);
    visit("editorCommand", choices.editorCommand);
    visit("recentFiles", choices.recentFiles);
    visit("openFile", choices.openFile);
}

const QStringList themeKeys{"system", "light", "dark"};

Choices readChoices() {
    SettingsFile file;
    Choices choices;
    visitChoices(choices, [&]<typename T>(const char* key, T& field) {
        field = file.value(key, field).template value<T>();
    });
    if (!file.contains("workers") || choices.workers < 1)
        choices.workers = defaultWorkerCount();
    if (choices.timeoutSeconds < 1)
        choices.timeoutSeconds = int(defaultWorkerTimeout.count());
    choices.theme = Theme(std::max<qsizetype>(0, themeKeys.indexOf(file.value("theme").toString())));
    for (int index = 0, count = std::min(1000, file.beginReadArray("installs")); index < count; ++index) {
        file.setArrayIndex(index);
        choices.installs += Install{file.value("name").toString(), file.value("folder").toString()};
    }
    return choices;
}

void writeChoices(const Choices& choices) {
    SettingsFile file;
    file.setValue("version", settingsVersion);
    visitChoices(choices, [&](const char* key, const auto& field) { file.setValue(key, field); });
    file.setValue("theme", themeKeys[int(choices.theme)]);
    file.remove("installs");
    file.beginWriteArray("installs");
    for (int index = 0; index < choices.installs.size(); ++index) {
        file.setArrayIndex(index);
        file.setValue("name", choices.installs[index].name);
        file.setValue("folder", choices.installs[index].folder);
    }
    file.endArray();
}

} // namespace

Install Choices::install() const {
    const auto found = std::ranges::find(installs, installName, &Install::name);
    return found != installs.end() ? *found : installs.value(0);
}

QString Choices::addInstall(const QString& name, const QString& folder) {
    if (const auto known = std::ranges::find(installs, folder, &Install::folder); known != installs.end())
        return known->name;
    QString unique = name;
    for (int number = 2; std::ranges::count(installs, unique, &Install::name) > 0; ++number)
        unique = name + ' ' + QString::number(number);
    installs += Install{unique, folder};
    return unique;
}

Preferences::Preferences(QObject* parent) : QObject(parent), choices_(readChoices()) {
    if (const auto folder = installFromEnvironment(); folder && *folder != choices_.environmentInstall) {
        change([&](Choices& choices) {
            choices.environmentInstall = *folder;
            choices.installName = choices.addInstall(folder->section('/', -1), *folder);
        });
    }
}

void Preferences::change(const std::function<void(Choices&)>& edit) {
    const Choices before = choices_;
    edit(choices_);
    if (choices_ == before)
        return;
    Job::detach([choices = choices_] { writeChoices(choices); }, Job::Lane::Ordered);
    emit changed(before);
}

QByteArray savedLayout(const QString& name) {
    return SettingsFile().value("layout/" + name).toByteArray();
}

void saveLayout(const QString& name, const QByteArray& state) {
    Job::detach([name, state] { SettingsFile().setValue("layout/" + name, state); }, Job::Lane::Ordered);
}

} // namespace atlas::gui
