#include "gui/session/session.h"

#include "core/project/run_command.h"
#include "core/repository/settings_writer.h"
#include "gui/session/known_installs.h"

#include <QDir>

namespace atlas::gui {

QStringList Session::installNames() const {
    return namesOf(workspace_.chosenInstalls());
}

void Session::chooseInstalls(const QStringList& names) {
    const std::vector<NamedInstall> known = workspace_.knownInstalls();
    const auto first = std::ranges::find(known, names.value(0), &NamedInstall::name);
    preferences.change([&](Choices& choices) {
        if (!workspace_.path().isEmpty())
            choices.chosenInstalls[workspace_.path()] = names;
        for (const Install& own : std::as_const(choices.installs)) {
            if (first != known.end() && own.folder == first->path)
                choices.installName = own.name;
        }
    });
}

QString Session::expectationsFile() const {
    QStringList keys{workspace_.path()};
    for (const BuiltSuite& suite : workspace_.suites())
        keys += suite.assembly;
    for (const QString& key : std::as_const(keys)) {
        const auto own = preferences->expectationFiles.find(key);
        if (own != preferences->expectationFiles.end() && !own->second.isEmpty())
            return own->second;
    }
    return workspace_.repository().expectations;
}

QString Session::suggestedExpectationsFile() const {
    return expectationsFile().isEmpty() ? workspace_.repository().root + "/expectations.txt"
                                        : expectationsFile();
}

void Session::useExpectations(const QString& file) {
    preferences.change([&](Choices& choices) {
        choices.expectationFiles.erase(workspace_.path());
        for (const BuiltSuite& suite : workspace_.suites())
            choices.expectationFiles.erase(suite.assembly);
        if (!file.isEmpty() && file != workspace_.repository().expectations)
            choices.expectationFiles[workspace_.path()] = file;
    });
    judge();
}

void Session::judge() {
    std::optional<QString> runError;
    if (isResultCurrent() && !result_->problems().empty())
        runError = result_->problems().front().text;
    sideBySide_.judge(expectationsFile(), runError);
}

QString Session::serverLogOf(const TestResult& result, int install) const {
    const ScenarioTree& tree = model.tree();
    const auto suite = std::ranges::find_if(tree.suites, [&result](const TreeSuite& each) {
        return each.targets.front().owner.resultsAssembly == result.assembly;
    });
    const Node* owner = tree.classes.value({int(suite - tree.suites.begin()), result.className});
    if (owner == nullptr || install >= tree.installs.size())
        return {};
    QString log;
    owner->forEachLeaf([&](const Node& leaf) {
        for (auto kept = leaf.cells[install].result; kept; kept = kept->failureWithClass) {
            if (kept->test.name == result.name)
                log = kept->run->log;
        }
    });
    return log;
}

QString Session::commandFor(const Picks& picks) const {
    CommandSubject subject{.path = workspace_.path(), .expectations = expectationsFile()};
    if (workspace_.canBuild() && preferences->configuration != Choices().configuration)
        subject.configuration = preferences->configuration;
    const QStringList shared = namesOf(workspace_.repository().installs);
    for (const NamedInstall& install : workspace_.chosenInstalls()) {
        if (shared.contains(install.name))
            subject.installs += install.name;
        else if (!install.path.isEmpty())
            subject.installs += asInstallName(install.name) + '=' + QDir::toNativeSeparators(install.path);
    }
    return equivalentCommand(subject, planFor({}), model.tree().all, picks, nativeShell());
}

} // namespace atlas::gui
