// The yardstick for the window's start: an empty QMainWindow of the explorer's size.
#include <QApplication>
#include <QMainWindow>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QMainWindow window;
    window.resize(1200, 700);
    window.show();
    return QApplication::exec();
}
