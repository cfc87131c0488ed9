#include "core/process/host.h"

namespace atlas {

Host::Host(const Launch& launch, QObject* parent) : QObject(parent), tree_(this) {
    connect(&tree_, &ProcessTree::channelRead, this, [this](const QByteArray& bytes) {
        for (const QStringList& frame : frames_.feed(bytes))
            emit received(frame);
        if (frames_.failed())
            kill();
    });
    connect(&tree_, &ProcessTree::printed, this, [this](const QByteArray& bytes) {
        console_.append(bytes);
        emit printed(bytes);
    });
    connect(&tree_, &ProcessTree::ended, this, &Host::ended);
    tree_.start(launch);
}

void Host::send(const QStringList& command) {
    tree_.writeToChannel(encodeFrame(command));
}

QString Host::explain(const ProcessEnd& end) const {
    const QString how = frames_.failed() ? "killed after it damaged its result channel" : end.description;
    const QString words = console_.lastWords();
    return words.isEmpty() ? QString("(%1).").arg(how)
                           : QString("(%1). It last printed:\n%2").arg(how, words);
}

} // namespace atlas
