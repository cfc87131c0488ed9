#pragma once

#include "gui/dialogs/dialog.h"

#include <QCoreApplication>

namespace atlas::gui {

class HelpDialogs {
    Q_DECLARE_TR_FUNCTIONS(HelpDialogs)
public:
    /// The version and the credits.
    static Dialog* about(QWidget* parent);
    /// Lists the keys of the window's actions.
    static Dialog* shortcuts(QWidget* window);
};

} // namespace atlas::gui
