#include "core/check/inspection.h"

#include "core/process/host.h"
#include "core/suite/suite_reader.h"

#include <QEventLoop>

namespace atlas {
namespace {

void addFrame(Inspection& inspection, const QStringList& frame) {
    const QString& kind = frame.first();
    if (kind == "runtime") {
        inspection.runtime = frame.value(1);
    } else if (kind == "harness") {
        inspection.harnessVersion = frame.value(1).isEmpty() ? "unknown" : frame[1].section('+', 0, 0);
    } else if (kind == "unloadable") {
        inspection.unloadable.emplace_back(frame.value(1), frame.value(2).simplified());
    } else if (kind == "class") {
        inspection.classes.push_back({frame.value(1)});
    } else if (kind == "attribute") {
        AttributeData attribute{frame.value(1), frame.value(2).toInt()};
        for (qsizetype at = 3; at + 1 < frame.size(); at += 2)
            attribute.arguments[frame[at]] += frame[at + 1];
        (inspection.classes.empty() ? inspection.attributes : inspection.classes.back().attributes)
            .push_back(attribute);
    }
}

} // namespace

Expected<Inspection> inspect(const QString& assembly, const QString& install) {
    const auto launch = hostLaunch({.assembly = assembly, .install = install}, HostPurpose::Inspect);
    if (!launch)
        return launch.error();
    Inspection inspection;
    std::optional<Expected<Inspection>> outcome;
    QEventLoop loop;
    Host host(*launch);
    QObject::connect(&host, &Host::received, [&](const QStringList& frame) {
        addFrame(inspection, frame);
        if (const auto error = loadError(assembly, frame))
            outcome = *error;
        else if (frame.first() == "discovered")
            outcome = inspection;
        if (outcome)
            host.kill();
    });
    QObject::connect(&host, &Host::ended, [&](const ProcessEnd& end) {
        if (!outcome)
            outcome = SuiteReader(assembly).hostEnded(host.explain(end));
        loop.quit();
    });
    host.send({"inspect"});
    loop.exec();
    return outcome.value_or(Error{"the check was interrupted"});
}

} // namespace atlas
