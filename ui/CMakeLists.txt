find_package(GIF 5 REQUIRED)
find_package(ZLIB REQUIRED)

# Files and pictures: what the window and the command line share. That takes in the modes' films,
# and the worksheets that show them.
wayfront_glob(films modes)
list(FILTER films INCLUDE REGEX "_film[^/]*$")
list(APPEND films ${CMAKE_CURRENT_SOURCE_DIR}/teaching/worksheets.cpp)
wayfront_glob(files io render)
add_library(wayfront_media STATIC ${files} ${films})
target_link_libraries(wayfront_media PUBLIC Wayfront::core Qt6::Gui PRIVATE Qt6::Svg GIF::GIF ZLIB::ZLIB)

wayfront_glob(files document playback tools canvas widgets dialogs panels modes experiments teaching window)
list(REMOVE_ITEM files ${films})
add_library(wayfront_ui STATIC ${files})
target_link_libraries(wayfront_ui PUBLIC wayfront_media wayfront_ros wayfront_resources Qt6::Widgets PRIVATE Qt6::Svg Qt6::Charts)
