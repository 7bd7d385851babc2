#include "tests/support/registry.h"

#include <QTest>

#include <filesystem>
#include <iostream>
#include <map>

namespace wayfront::test {
namespace {

std::map<std::string, SuiteFactory>& suites() {
    static std::map<std::string, SuiteFactory> byName;
    return byName;
}

} // namespace

bool registerSuite(const char* sourceFile, SuiteFactory make) noexcept {
    return suites().emplace(std::filesystem::path(sourceFile).stem().string(), make).second;
}

int runSuite(int argc, char** argv) {
    const auto suite = suites().find(argc > 1 ? argv[1] : "");
    if (suite == suites().end()) {
        std::cerr << "Name one of:\n";
        for (const auto& [name, make] : suites()) {
            std::cerr << "  " << name << '\n';
        }
        return 2;
    }
    return QTest::qExec(suite->second().get(), argc - 1, argv + 1);
}

} // namespace wayfront::test
