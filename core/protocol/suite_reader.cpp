#include "core/protocol/suite_reader.h"

#include "core/base/text.h"
#include "core/protocol/dropped_extensions.h"

#include <algorithm>

namespace atlas {
namespace {

Scenario scenarioFrom(const QStringList& frame) {
    Scenario scenario{.name = frame.value(3), .className = frame.value(1), .method = frame.value(2)};
    // xUnit gives a class outside any collection one of its own, under this name.
    if (frame.value(4) != "Test collection for " + scenario.className)
        scenario.collection = frame.value(4);
    scenario.runsAlone = frame.value(5) == "alone";
    scenario.sourceFile = frame.value(6);
    scenario.sourceLine = frame.value(7).toInt();
    for (qsizetype at = 8; at + 1 < frame.size(); at += 2)
        scenario.traits += {frame[at], frame[at + 1]};
    return scenario;
}

} // namespace

std::optional<Expected<Suite>> SuiteReader::read(const QStringList& frame) {
    const QString& kind = frame.first();
    if (kind == "case") {
        suite_.scenarios.push_back(scenarioFrom(frame));
    } else if (kind == "class-order") {
        suite_.classOrder = frame.mid(1);
    } else if (kind == "unloadable") {
        unloadable_ += QString("  %1: %2").arg(frame.value(1), frame.value(2).simplified());
    } else if (kind == "diagnostic" && frame.value(2).startsWith("Exception during discovery")) {
        // xUnit says no more than this when it drops a whole class.
        unloadable_ += QString("  %1: %2").arg(frame.value(1), frame.value(2).section('\n', 1, 1).trimmed());
    } else if (kind == "diagnostic" && dropsScenarios(frame.value(2))) {
        droppedExtension_ = firstLine(frame[2]);
    } else if ((kind == "discovered" || kind == "fatal") && !unloadable_.isEmpty()) {
        unloadable_.removeDuplicates();
        return Error{QString("%1 type(s) of '%2' cannot be loaded, so their scenarios would be missed:\n%3\n"
                             "Set VINTAGE_STORY to the game install that the assembly was built against.")
                         .arg(QString::number(unloadable_.size()), assembly_, unloadable_.join('\n'))};
    } else if (const auto error = loadError(assembly_, frame)) {
        return *error;
    } else if (kind == "discovered" && !droppedExtension_.isEmpty()) {
        return Error{
            QString("xUnit cannot use an extension that '%1' names, so scenarios could be missed: %2")
                .arg(assembly_, droppedExtension_)};
    } else if (kind == "discovered") {
        suite_.hasHarness = frame.value(2) == "harness";
        return std::move(suite_);
    }
    return std::nullopt;
}

Error endedWhileLoading(const QString& assembly, const QString& explanation) {
    return {QString(".NET ended while loading '%1' %2").arg(assembly, explanation)};
}

std::optional<Error> loadError(const QString& assembly, const QStringList& frame) {
    if (frame.first() == "fatal" && frame.value(1) == "System.BadImageFormatException")
        return Error{QString("'%1' is not a .NET assembly that can be run: %2")
                         .arg(assembly, frame.value(2).simplified())};
    if (frame.first() == "fatal")
        return Error{
            QString("cannot load '%1': %2: %3").arg(assembly, frame.value(1), frame.value(2).simplified())};
    if (frame.first() == "discovered" && frame.value(1) != "tests")
        return Error{QString("'%1' is not an xUnit v2 test assembly: it does not reference xUnit. Name the "
                             "test project's own .dll.")
                         .arg(assembly)};
    return std::nullopt;
}

std::shared_ptr<const Suite> sortedSuite(Suite suite) {
    std::ranges::stable_sort(suite.scenarios, [](const Scenario& a, const Scenario& b) {
        return std::tie(a.className, a.name) < std::tie(b.className, b.name);
    });
    return std::make_shared<const Suite>(std::move(suite));
}

} // namespace atlas
