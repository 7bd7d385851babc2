find_package(CLI11 2.1 REQUIRED)
add_compile_definitions(WAYFRONT_VERSION="${PROJECT_VERSION}")

# The programs carry GCC 16's standard library and its arithmetic helpers, since systems have older
# ones. Its symbols stay hidden, so that Qt goes on using the system's. The unwinder is shared.
add_link_options(-static-libstdc++ LINKER:--exclude-libs,libstdc++.a)
set(CMAKE_CXX_STANDARD_LIBRARIES "-l:libstdc++.a -lgcc")

wayfront_glob(files window)
add_executable(wayfront ${files})
target_link_libraries(wayfront PRIVATE wayfront_ui)

wayfront_glob(files cli)
add_executable(wayfront-cli ${files})
target_link_libraries(wayfront-cli PRIVATE wayfront_media wayfront_ros CLI11::CLI11)

add_custom_command(TARGET wayfront-cli POST_BUILD
    COMMAND wayfront-cli --manual > wayfront-cli.1
    COMMAND wayfront-cli --completion > wayfront-cli.bash
    BYPRODUCTS wayfront-cli.1 wayfront-cli.bash)

install(TARGETS wayfront wayfront-cli COMPONENT programs)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/wayfront-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT programs)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/wayfront-cli.bash RENAME wayfront-cli
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions COMPONENT programs)
