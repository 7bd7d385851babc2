#include "ui/window/shell.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Wayfront");
    QApplication::setApplicationName("Wayfront");
    QApplication::setApplicationVersion(WAYFRONT_VERSION);
    QApplication::setDesktopFileName("org.wayfront.Wayfront");
    QApplication::setWindowIcon(QIcon(":/desktop/org.wayfront.Wayfront.svg"));

    QCommandLineParser arguments;
    arguments.setApplicationDescription("Grid pathfinding to paint, step through and compare.");
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addPositionalArgument("FILE", "A map to open.", "[FILE]");
    arguments.process(application);

    wayfront::Shell shell;
    QTimer::singleShot(0, &shell, [&] { shell.begin(arguments.positionalArguments().value(0)); });
    return QApplication::exec();
}
