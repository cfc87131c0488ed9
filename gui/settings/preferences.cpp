#include "gui/settings/preferences.h"

#include "core/staging/install.h"
#include "gui/settings/settings_file.h"

namespace atlas::gui {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Install, name, folder)
NLOHMANN_JSON_SERIALIZE_ENUM(Theme,
                             {{Theme::System, "system"}, {Theme::Light, "light"}, {Theme::Dark, "dark"}})

namespace {

/// Calls `visit(key, field)` on each choice.
template <typename AnyChoices, typename Visit>
void visitChoices(AnyChoices& choices, Visit visit) {
    visit("installs", choices.installs);
    visit("install", choices.installName);
    visit("environmentInstall", choices.environmentInstall);
    visit("workers", choices.workers);
    visit("timeoutSeconds", choices.timeoutSeconds);
    visit("crashRetries", choices.crashRetries);
    visit("ignoreCollections", choices.ignoreCollections);
    visit("watch", choices.watch);
    visit("buildBeforeRun", choices.buildBeforeRun);
    visit("configuration", choices.configuration);
    visit("theme", choices.theme);
    visit("language", choices.language);
    visit("editorCommand", choices.editorCommand);
    visit("recentFiles", choices.recentFiles);
    visit("openFile", choices.openFile);
    visit("expectationFiles", choices.expectationFiles);
    visit("chosenInstalls", choices.chosenInstalls);
}

Choices choicesIn(const JsonInput& settings) {
    Choices choices;
    visitChoices(choices, [&settings](const char* key, auto& field) {
        try {
            field = settings.value(key, field);
        } catch (const JsonInput::exception& failure) {
            throw std::invalid_argument(QString("in \"%1\", %2").arg(key, causeOf(failure)).toStdString());
        }
    });
    choices.workers = std::clamp(choices.workers, 1, Choices::mostWorkers);
    choices.timeoutSeconds = std::max(choices.timeoutSeconds, 1);
    return choices;
}

/// Writes only what differs, so that what another window has changed meanwhile stays.
void writeChanges(JsonInput& settings, const Choices& before, Choices after) {
    for (const Install& install : choicesIn(settings).installs) {
        if (after.installs != before.installs && !before.installs.contains(install))
            after.addInstall(install.name, install.folder);
    }
    JsonInput old;
    visitChoices(before, [&old](const char* key, const auto& field) { old[key] = field; });
    visitChoices(after, [&](const char* key, const auto& field) {
        if (old[key] != JsonInput(field))
            settings[key] = field;
    });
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

Preferences::Preferences(QObject* parent) : QObject(parent) {
    if (const Status read =
            readSettings([this](const JsonInput& settings) { choices_ = choicesIn(settings); });
        !read)
        trouble_ = read.error().message;
    inFile_ = std::make_shared<Choices>(choices_);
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
    saving_.start(
        [inFile = inFile_, choices = choices_] {
            Status written =
                editSettings([&](JsonInput& settings) { writeChanges(settings, *inFile, choices); });
            if (written)
                *inFile = choices;
            return written;
        },
        [this](const Status& written) {
            trouble_ = written ? QString() : written.error().message;
            emit saved();
        });
    emit changed(before);
}

} // namespace atlas::gui
