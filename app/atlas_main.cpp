#include "app/command_line.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return atlas::runCommandLine(QCoreApplication::arguments().mid(1));
}
