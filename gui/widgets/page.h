#pragma once

#include "core/project/source_link.h"

#include <QWidget>

namespace atlas::gui {

/// One of the window's views.
class Page : public QWidget {
    Q_OBJECT
public:
    /// What Ctrl+F does here. False when there is nothing to search.
    virtual bool focusSearch() { return false; }

signals:
    void sourceWanted(const atlas::SourceLocation& location);
};

} // namespace atlas::gui
