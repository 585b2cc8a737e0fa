include(CMakePackageConfigHelpers)

install(TARGETS gamelog)
install(TARGETS gamelog-pdf gamelog-xlsx RUNTIME DESTINATION "${CMAKE_INSTALL_LIBEXECDIR}/gamelog")
install(DIRECTORY docs schema DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES README.md CHANGELOG.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")

install(FILES "${PROJECT_BINARY_DIR}/gamelog.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${PROJECT_BINARY_DIR}/gamelog.bash" DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" RENAME gamelog)

install(FILES cmake/gamelog.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES src/web/icon.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" RENAME gamelog.svg)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/gamelog")
install(TARGETS gamelog_rules EXPORT gamelog)
install(DIRECTORY src/include/gamelog TYPE INCLUDE)
install(EXPORT gamelog NAMESPACE gamelog:: FILE gamelogConfig.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(gamelogConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/gamelogConfigVersion.cmake" DESTINATION "${package_folder}")

include(cmake/Notices.cmake)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The gamelog maintainers")
set(CPACK_PACKAGE_DESCRIPTION "It keeps every draw and stroke as an event, prints cards, and serves a projector and phones.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS sqlite3)
if(lacking_notices)
  add_custom_target(package
    COMMAND "${CMAKE_COMMAND}" -E echo "error: a package needs the notices of ${lacking_notices}; build it on Debian"
    COMMAND "${CMAKE_COMMAND}" -E false
    VERBATIM)
else()
  include(CPack)
endif()
