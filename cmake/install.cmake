include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/hibana)
get_target_property(libraries hibana HIBANA_LIBRARIES)

install(TARGETS hibana ${libraries} EXPORT hibana FILE_SET HEADERS)
install(EXPORT hibana NAMESPACE hibana:: FILE hibana-targets.cmake DESTINATION ${package_dir})

configure_package_config_file(cmake/hibana-config.cmake.in hibana-config.cmake INSTALL_DESTINATION ${package_dir})
write_basic_package_version_file(hibana-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/hibana-config.cmake ${PROJECT_BINARY_DIR}/hibana-config-version.cmake
  DESTINATION ${package_dir})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
