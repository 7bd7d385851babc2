cmake_minimum_required(VERSION 4.4)
project(Wayfront VERSION 1.2.0 DESCRIPTION "Grid pathfinding to paint, step through and compare" LANGUAGES CXX)

if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU" OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Wayfront needs GCC 16 or newer, not ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
endif()

option(WAYFRONT_BUILD_APPS "Build the window and the command line, which need Qt" ${PROJECT_IS_TOP_LEVEL})
option(WAYFRONT_BUILD_TESTS "Build the tests and benchmarks" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There are none, and scanning would turn off unity builds.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
include(GNUInstallDirs)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual -fno-math-errno)

# Sets `variable` to the sources and headers under the given folders.
function(wayfront_glob variable)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

add_subdirectory(core)

if(WAYFRONT_BUILD_APPS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Charts LinguistTools)
    # Qt's headers take longer to parse than most files that use them.
    set(CMAKE_UNITY_BUILD ON)
    set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)
    set(CMAKE_AUTOMOC ON)
    # Qt 6.4's moc cannot parse libstdc++'s <concepts>; defining its guard skips it.
    set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
    add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)
    add_subdirectory(ui)
    add_subdirectory(app)
    add_subdirectory(resources)
    include(resources/packaging.cmake)
    if(WAYFRONT_BUILD_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()
