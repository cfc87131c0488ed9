#include "gui/session/known_installs.h"

#include "core/installs/cache.h"
#include "core/repository/settings_writer.h"
#include "gui/settings/preferences.h"

namespace atlas::gui {

std::vector<NamedInstall> knownInstallsOf(const Repository& repository, const Choices& choices) {
    std::vector<NamedInstall> known = repository.installs;
    for (NamedInstall& install : known) {
        if (!install.version.isEmpty())
            install.path = cachedInstall(install.version).value_or(QString());
    }
    for (const Install& own : choices.installs) {
        // The user's own may have been saved into atlas.json, where its name can have no spaces.
        const auto namesake = std::ranges::find(known, asInstallName(own.name), &NamedInstall::name);
        if (namesake != known.end() && namesake->path == own.folder)
            continue;
        QString name = own.name;
        for (int number = 2; namesOf(known).contains(name); ++number)
            name = own.name + '-' + QString::number(number);
        known.push_back({.name = name, .path = own.folder});
    }
    return known;
}

std::vector<NamedInstall> chosenInstallsOf(const std::vector<NamedInstall>& known, const Choices& choices,
                                           const QString& path) {
    std::vector<NamedInstall> chosen;
    if (const auto names = choices.chosenInstalls.find(path); names != choices.chosenInstalls.end()) {
        for (const QString& name : names->second) {
            auto named = std::ranges::find(known, name, &NamedInstall::name);
            if (named == known.end())
                named = std::ranges::find(known, asInstallName(name), &NamedInstall::name);
            if (named != known.end())
                chosen.push_back(*named);
        }
    }
    if (!chosen.empty())
        return chosen;
    const auto last = std::ranges::find(known, choices.install().folder, &NamedInstall::path);
    if (last != known.end() && !choices.installs.isEmpty())
        return {*last};
    return {known.empty() ? NamedInstall{.name = "local"} : known.front()};
}

QStringList namesOf(const std::vector<NamedInstall>& installs) {
    QStringList names;
    for (const NamedInstall& install : installs)
        names += install.name;
    return names;
}

bool areSameInstalls(const std::vector<NamedInstall>& one, const std::vector<NamedInstall>& other) {
    return std::ranges::equal(one, other, [](const NamedInstall& a, const NamedInstall& b) {
        return a.name == b.name && a.path == b.path && a.environment == b.environment;
    });
}

} // namespace atlas::gui
