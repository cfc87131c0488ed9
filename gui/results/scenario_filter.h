#pragma once

#include "core/suite/suite.h"
#include "gui/style/state.h"

#include <QStringList>

#include <QMap>
#include <functional>

namespace atlas::gui {

/// Which scenarios the tree shows: those that pass every part that is set.
struct ScenarioFilter {
    QStringList words; ///< Each must be in the name.
    QList<StateGroup> groups;
    QMap<QString, QStringList> traits; ///< One of the values, for each name.
    std::function<bool(const Scenario&)> where;

    bool isActive() const { return !words.isEmpty() || !groups.isEmpty() || !traits.isEmpty() || where; }
    bool matches(const Scenario& scenario) const;
};

} // namespace atlas::gui
