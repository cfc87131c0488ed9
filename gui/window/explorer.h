#pragma once

#include <QStringList>

namespace atlas::gui {

struct Choices;

/// Names the application, and gives it the chosen language and theme. Needs a QApplication.
void prepareApplication(const Choices& choices);

/// Shows the window until it is closed or the program is told to end, and returns the exit code. No
/// worker and no private copy is left afterwards. Needs a QApplication.
int runExplorer(const QStringList& paths, bool sample);

} // namespace atlas::gui
