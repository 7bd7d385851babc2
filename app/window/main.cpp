#include "ui/window/application.h"
#include "ui/window/shell.h"

#include <QCommandLineParser>
#include <QIcon>
#include <QTimer>

int main(int argc, char** argv) {
    QApplication::setOrganizationName("Wayfront");
    QApplication::setApplicationName("Wayfront");
    QApplication::setApplicationVersion(WAYFRONT_VERSION);

    QCommandLineParser arguments;
    arguments.setApplicationDescription("Grid pathfinding to paint, step through and compare.");
    const QCommandLineOption help = arguments.addHelpOption();
    const QCommandLineOption version = arguments.addVersionOption();
    arguments.addPositionalArgument("FILE", "A map to open.", "[FILE]");
    {
        // These need no display. Other options wait until QApplication has taken out its own.
        const QCoreApplication console(argc, argv);
        arguments.parse(QCoreApplication::arguments());
        if (arguments.isSet(version)) {
            arguments.showVersion();
        }
        if (arguments.isSet(help)) {
            arguments.showHelp();
        }
    }

    const wayfront::Application application(argc, argv);
    QApplication::setDesktopFileName("org.wayfront.Wayfront");
    QApplication::setWindowIcon(QIcon(":/desktop/org.wayfront.Wayfront.svg"));
    arguments.process(application);

    wayfront::Shell shell;
    QTimer::singleShot(0, &shell, [&] { shell.begin(arguments.positionalArguments().value(0)); });
    return QApplication::exec();
}
