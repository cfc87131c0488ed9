#include "core/check/inspection.h"

#include "core/protocol/suite_reader.h"

#include <QEventLoop>

#include <algorithm>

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

Attributes harnessAttributes(const Attributes& all, const QString& name) {
    Attributes found;
    std::ranges::copy_if(all, std::back_inserter(found), [&name](const AttributeData& a) {
        return a.type == "Atlas.XUnit." + name + "Attribute";
    });
    return found;
}

bool InspectedClass::worldHas(const QString& flag) const {
    return worldArgument(flag).contains("True");
}

QStringList InspectedClass::worldArgument(const QString& argument) const {
    const Attributes worlds = harnessAttributes(attributes, "AtlasWorld");
    return worlds.empty() ? QStringList() : worlds.front().arguments.value(argument);
}

Inspector::Inspector(const Launch& launch, QString assembly) : assembly_(std::move(assembly)), host_(launch) {
    QObject::connect(&host_, &Host::ended, [this](const ProcessEnd& end) {
        ended_ = true;
        if (!failure_)
            failure_ = endedWhileLoading(assembly_, host_.explain(end));
    });
}

Inspector::~Inspector() {
    QEventLoop loop;
    QObject::connect(&host_, &Host::ended, &loop, &QEventLoop::quit);
    host_.kill();
    if (!ended_)
        loop.exec();
}

Expected<Inspection> Inspector::describe() {
    Inspection inspection;
    for (const QStringList& frame : exchange({"inspect"}, {"discovered"}))
        addFrame(inspection, frame);
    if (failure_)
        return *failure_;
    return inspection;
}

Expected<QStringList> Inspector::ask(const QStringList& question) {
    if (!replies_.contains(question)) {
        const QList<QStringList> frames = exchange(QStringList{"ask"} + question, {"answer", "unanswered"});
        if (failure_)
            return *failure_;
        replies_[question] = frames.last();
    }
    const QStringList reply = replies_.value(question);
    if (reply.first() == "unanswered")
        return Error{reply.value(1)};
    return reply.sliced(1);
}

QList<QStringList> Inspector::exchange(const QStringList& command, const QStringList& lastKinds) {
    if (failure_)
        return {};
    QList<QStringList> frames;
    bool complete = false;
    QEventLoop loop;
    QObject::connect(&host_, &Host::received, &loop, [&](const QStringList& frame) {
        frames += frame;
        if (!failure_)
            failure_ = loadError(assembly_, frame);
        complete = lastKinds.contains(frame.first());
        if (complete || failure_)
            loop.quit();
    });
    QObject::connect(&host_, &Host::ended, &loop, &QEventLoop::quit);
    host_.send(command);
    loop.exec();
    if (!complete && !failure_)
        failure_ = Error{"the check was interrupted"};
    return failure_ ? QList<QStringList>() : frames;
}

Expected<Inspection> inspect(const QString& assembly, const QString& install) {
    const auto launch = hostLaunch({.assembly = assembly, .install = install}, HostPurpose::Inspect);
    if (!launch)
        return launch.error();
    return Inspector(*launch, assembly).describe();
}

} // namespace atlas
