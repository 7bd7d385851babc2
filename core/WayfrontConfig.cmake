include(CMakeFindDependencyMacro)
find_dependency(yaml-cpp)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/WayfrontTargets.cmake)
