#include "tests/driver/driver.h"
#include "tests/ros/sandbox.h"
#include "tests/support/registry.h"
#include "ui/window/application.h"

// NOLINTNEXTLINE(bugprone-exception-escape): an exception should end this program loudly.
int main(int argc, char** argv) {
    wayfront::test::enterSandbox();
    if (argc > 1 && std::string_view(argv[1]) == "--stranger") {
        return wayfront::test::runStranger();
    }
    wayfront::test::isolateApplication();
    const wayfront::Application application(argc, argv);
    return wayfront::test::runSuite(argc, argv);
}
