find_package(Qt6 REQUIRED COMPONENTS Test)

wayfront_glob(files support)
add_library(wayfront_test_support OBJECT ${files})
target_link_libraries(wayfront_test_support PUBLIC Wayfront::core Qt6::Test)
target_compile_definitions(wayfront_test_support PRIVATE WAYFRONT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program for a folder, and one CTest entry for each *_test.cpp in it.
function(wayfront_test_folder folder)
    wayfront_glob(files ${folder})
    add_executable(wayfront-${folder}-tests ${files})
    target_link_libraries(wayfront-${folder}-tests PRIVATE wayfront_test_support ${ARGN})
    # Tests compile much faster like this; what they test keeps its own flags.
    target_compile_options(wayfront-${folder}-tests PRIVATE -O1)
    list(FILTER files INCLUDE REGEX "_test\\.cpp$")
    foreach(file IN LISTS files)
        cmake_path(GET file STEM name)
        add_test(NAME ${folder}/${name} COMMAND wayfront-${folder}-tests ${name})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 600)
        if(name MATCHES "^public_" OR folder STREQUAL "ros")
            set_tests_properties(${folder}/${name} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP +:")
        endif()
    endforeach()
endfunction()

wayfront_test_folder(core wayfront_ros)

wayfront_glob(files driver)
add_library(wayfront_driver STATIC ${files})
target_link_libraries(wayfront_driver PUBLIC wayfront_ui Qt6::Test)

wayfront_test_folder(ui wayfront_driver Qt6::Svg)
target_compile_definitions(wayfront-ui-tests PRIVATE WAYFRONT_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

wayfront_test_folder(cli)
add_dependencies(wayfront-cli-tests wayfront wayfront-cli)
target_compile_definitions(wayfront-cli-tests PRIVATE
    WAYFRONT_BUILD_DIR="${PROJECT_BINARY_DIR}"
    WAYFRONT_CMAKE="${CMAKE_COMMAND}"
    WAYFRONT_CXX="${CMAKE_CXX_COMPILER}"
    WAYFRONT_CXX_FLAGS="${CMAKE_CXX_FLAGS}")

# The peer is another vendor's DDS.
find_library(WAYFRONT_FAST_DDS fastrtps)
find_library(WAYFRONT_FAST_CDR fastcdr)
if(TARGET wayfront_ros_types AND WAYFRONT_FAST_DDS)
    wayfront_test_folder(ros wayfront_driver ${WAYFRONT_FAST_DDS} ${WAYFRONT_FAST_CDR})
    add_dependencies(wayfront-ros-tests wayfront-cli)
endif()

find_package(benchmark REQUIRED)
find_package(Boost REQUIRED CONFIG)
wayfront_glob(files bench)
add_executable(wayfront-bench ${files})
target_link_libraries(wayfront-bench PRIVATE wayfront_driver wayfront_test_support benchmark::benchmark Boost::headers)

add_executable(wayfront-screenshots screenshots/main.cpp)
target_link_libraries(wayfront-screenshots PRIVATE wayfront_driver)
