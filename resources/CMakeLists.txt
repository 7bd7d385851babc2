set(id org.wayfront.Wayfront)
file(GLOB examples RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS examples/*.wayfront)

qt_add_library(wayfront_resources STATIC)
set_target_properties(wayfront_resources PROPERTIES UNITY_BUILD OFF)
qt_add_resources(wayfront_resources resources PREFIX / FILES icons.svg desktop/${id}.svg ${examples})

# The target update_translations brings the .ts file up to date with these sources.
wayfront_glob(translatable ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/ui)
qt_add_translations(wayfront_resources TS_FILES translations/wayfront_zh_CN.ts SOURCES ${translatable}
                    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR} LUPDATE_OPTIONS -no-obsolete -locations none)

set(share ${CMAKE_INSTALL_DATADIR})
install(FILES desktop/${id}.desktop DESTINATION ${share}/applications COMPONENT programs)
install(FILES desktop/${id}.svg DESTINATION ${share}/icons/hicolor/scalable/apps COMPONENT programs)
install(FILES desktop/${id}.xml DESTINATION ${share}/mime/packages COMPONENT programs)
install(FILES desktop/${id}.metainfo.xml DESTINATION ${share}/metainfo COMPONENT programs)
install(FILES ${examples} DESTINATION ${share}/wayfront/examples COMPONENT programs)
