#include "gui/settings/preferences.h"
#include "gui/window/explorer.h"
#include "tests/support/registry.h"

#include <QApplication>

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    // On Windows that platform finds no fonts by itself.
    if (qEnvironmentVariableIsSet("WINDIR") && qEnvironmentVariableIsEmpty("QT_QPA_FONTDIR"))
        qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    atlas::gui::prepareApplication({.language = "en"});
    return atlas::test::runRegisteredTest(QCoreApplication::arguments());
}
