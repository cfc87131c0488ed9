#include "app/parity_installs.h"

#include "core/repository/install_choice.h"

#include <QRegularExpression>

namespace atlas {

Expected<std::vector<NamedInstall>> installsToCompare(const Arguments& arguments,
                                                      const std::vector<NamedInstall>& known) {
    static const QRegularExpression variable("^([^:=]+):([^=]+)=(.*)$",
                                             QRegularExpression::DotMatchesEverythingOption);
    std::vector<NamedInstall> installs = arguments.has("install") ? std::vector<NamedInstall>() : known;
    const auto named = [&installs](const QString& name) {
        return std::ranges::find_if(installs, [&name](const NamedInstall& install) {
            return install.name.compare(name, Qt::CaseInsensitive) == 0;
        });
    };
    for (const QString& word : arguments.values("install")) {
        const auto install = installNamedBy(word, known);
        if (!install)
            return install.error();
        if (named(install->name) != installs.end())
            return Error{
                QString("two installs are named '%1'. Tell them apart with NAME=DIR.").arg(install->name)};
        installs.push_back(*install);
    }
    if (installs.size() < 2)
        return Error{"'parity' needs --install NAME=DIR at least twice, or two \"installs\" in atlas.json; "
                     "the first is the baseline"};

    for (const QString& text : arguments.values("env")) {
        const QRegularExpressionMatch parts = variable.match(text);
        if (!parts.hasMatch())
            return Error{QString("--env takes NAME:KEY=VALUE, not '%1'").arg(text)};
        const auto install = named(parts.captured(1));
        if (install == installs.end())
            return Error{
                QString("--env names the install '%1', which no --install gives").arg(parts.captured(1))};
        if (isReservedVariable(parts.captured(2)))
            return Error{
                QString("--env cannot set %1, which atlas sets for each worker").arg(parts.captured(2))};
        install->environment[parts.captured(2)] = parts.captured(3);
    }
    return installs;
}

} // namespace atlas
