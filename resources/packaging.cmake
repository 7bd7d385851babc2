set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME wayfront)
set(CPACK_PACKAGE_CONTACT "The Wayfront project")
set(CPACK_PACKAGE_DESCRIPTION "Paint obstacles, generate mazes, step through A*, Dijkstra and other planners,
compare them side by side, and watch a robot replan.")
set(CPACK_STRIP_FILES ON)

# The package has the programs, and not the core library's headers.
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL programs)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is missed by the scan of linked libraries.
# Debian 12 has the SVG plugin in libqt6svg6.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.5), fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, qt6-translations-l10n, fonts-noto-cjk")
include(CPack)
