#include "tests/support/registry.h"

int main(int argc, char** argv) {
    return wayfront::test::runSuite(argc, argv);
}
