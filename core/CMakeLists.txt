find_package(Boost 1.74 REQUIRED CONFIG)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(Threads REQUIRED)
find_package(muparser REQUIRED)

set(yaml_target yaml-cpp::yaml-cpp)
if(yaml-cpp_VERSION VERSION_LESS 0.8)
    set(yaml_target yaml-cpp)
endif()

wayfront_glob(files base grid trace search route maze dynamic fleet project study formats lesson)
add_library(wayfront_core STATIC ${files})
add_library(Wayfront::core ALIAS wayfront_core)
set_target_properties(wayfront_core PROPERTIES EXPORT_NAME core UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 10)
# These take long to compile, so they go to different cores.
set_source_files_properties(search/planners/astar.cpp search/planners/jps.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_features(wayfront_core PUBLIC cxx_std_23)
target_include_directories(wayfront_core PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/wayfront>)
target_link_libraries(wayfront_core PRIVATE
    ${yaml_target} muparser::muparser
    Threads::Threads
    $<BUILD_INTERFACE:Boost::headers>
    $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

if(WAYFRONT_BUILD_APPS)
    add_subdirectory(ros)
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Wayfront)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(WayfrontConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS wayfront_core EXPORT WayfrontTargets COMPONENT core)
install(EXPORT WayfrontTargets NAMESPACE Wayfront:: DESTINATION ${package_folder} COMPONENT core)
install(FILES WayfrontConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/WayfrontConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT core)
install(DIRECTORY ./ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/wayfront/core COMPONENT core
        FILES_MATCHING PATTERN "*.h" PATTERN ros EXCLUDE PATTERN json_field.h EXCLUDE PATTERN wayfront_rows.h EXCLUDE PATTERN wayfront_trip.h EXCLUDE)
