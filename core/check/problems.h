#pragma once

#include "core/check/setup.h"

#include <QHash>

namespace atlas {

/// Lists each problem once, with all the classes that have it.
class Problems {
public:
    explicit Problems(std::vector<SetupProblem>& list) : list_(list) {}

    void add(const QString& message, const QString& className = {}) {
        if (!places_.contains(message)) {
            places_[message] = list_.size();
            list_.push_back({message});
        }
        QStringList& classes = list_[places_[message]].classes;
        if (!className.isEmpty() && (classes.isEmpty() || classes.last() != className))
            classes += className;
    }

    void addOfInstall(const QString& message) { list_.push_back({.message = message, .ofInstall = true}); }

private:
    std::vector<SetupProblem>& list_;
    QHash<QString, size_t> places_;
};

} // namespace atlas
