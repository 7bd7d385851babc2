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
    if(NOT MSVC)
        # Tests compile much faster like this; what they test keeps its own flags.
        target_compile_options(wayfront-${folder}-tests PRIVATE -O1)
    endif()
    list(FILTER files INCLUDE REGEX "_test\\.cpp$")
    foreach(file IN LISTS files)
        cmake_path(GET file STEM name)
        add_test(NAME ${folder}/${name} COMMAND wayfront-${folder}-tests ${name})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 600)
        if(name MATCHES "^public_")
            set_tests_properties(${folder}/${name} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP +:")
        endif()
    endforeach()
endfunction()

wayfront_test_folder(core)
