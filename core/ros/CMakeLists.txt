# The ROS 2 node. It is a target of its own, so that Wayfront::core needs no DDS.
option(WAYFRONT_WITH_ROS "Speak to ROS 2, if Cyclone DDS is installed" ON)

add_library(wayfront_ros STATIC navigator.cpp node.cpp obstacle_layers.cpp transform_tree.cpp)
set_target_properties(wayfront_ros PROPERTIES UNITY_BUILD ON)
target_link_libraries(wayfront_ros PUBLIC Wayfront::core Boost::headers PRIVATE Threads::Threads)

find_program(WAYFRONT_IDLC idlc)
if(WAYFRONT_WITH_ROS AND WAYFRONT_IDLC)
    find_package(CycloneDDS QUIET)
endif()

if(CycloneDDS_FOUND)
    enable_language(C)
    # Without type information, peers match by name alone, as ROS does.
    idlc_generate(TARGET wayfront_ros_idl FILES ros_types.idl DEFAULT_EXTENSIBILITY final NO_TYPE_INFO)
    add_library(wayfront_ros_types STATIC)
    set_target_properties(wayfront_ros_types PROPERTIES COMPILE_OPTIONS "") # The usual warnings are those of C++.
    target_link_libraries(wayfront_ros_types PRIVATE wayfront_ros_idl PUBLIC CycloneDDS::ddsc)
    target_include_directories(wayfront_ros_types SYSTEM INTERFACE ${CMAKE_CURRENT_BINARY_DIR})
    target_sources(wayfront_ros PRIVATE cyclone_link.cpp cyclone_domain.cpp)
    target_link_libraries(wayfront_ros PRIVATE wayfront_ros_types)
else()
    target_sources(wayfront_ros PRIVATE no_link.cpp)
endif()
