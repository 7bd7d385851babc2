#include "tests/driver/driver.h"
#include "tests/support/registry.h"
#include "ui/window/application.h"

int main(int argc, char** argv) {
    wayfront::test::isolateApplication();
    const wayfront::Application application(argc, argv);
    if (QApplication::arguments().contains("--paint-and-wait")) { // The program that the recovery test kills.
        const wayfront::test::Driver driver;
        driver.draw("S...\n...G");
        driver.click({2, 0});
        return QApplication::exec();
    }
    return wayfront::test::runSuite(argc, argv);
}
