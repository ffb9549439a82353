include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/hibana)
get_property(libraries GLOBAL PROPERTY HIBANA_LIBRARIES)
get_property(system_libraries GLOBAL PROPERTY HIBANA_SYSTEM_LIBRARIES)
get_property(shipped GLOBAL PROPERTY HIBANA_SHIPPED)

install(TARGETS hibana ${libraries} EXPORT hibana FILE_SET HEADERS)
install(EXPORT hibana NAMESPACE hibana:: FILE hibana-targets.cmake DESTINATION ${package_dir})

configure_package_config_file(cmake/hibana-config.cmake.in hibana-config.cmake INSTALL_DESTINATION ${package_dir})
write_basic_package_version_file(hibana-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/hibana-config.cmake ${PROJECT_BINARY_DIR}/hibana-config-version.cmake
  DESTINATION ${package_dir})
install(DIRECTORY cmake/game DESTINATION ${package_dir})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The sources that the licences come from may be gone by the time that a game is packaged.
install(CODE "include([[${PROJECT_SOURCE_DIR}/cmake/game/licences.cmake]])
  hibana_copy_licences(\"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${package_dir}/game/licences\" [[${shipped}]])")
