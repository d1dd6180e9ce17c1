# What is installed beside the programs and the library, and the .deb.

set(desktop ${CMAKE_CURRENT_LIST_DIR}/desktop)
if(DUNZOU_CLI)
  install(FILES ${desktop}/dunzou-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
if(DUNZOU_EDITOR)
  install(FILES ${desktop}/dunzou.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${desktop}/dunzou.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES ${desktop}/dunzou.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
  install(FILES ${CMAKE_CURRENT_LIST_DIR}/dunzou.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
  # Plugins are loaded at run time, so no scan of the programs would find them.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-noto-cjk | fonts-wqy-microhei")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, python3, qt6-gtk-platformtheme, qt6-wayland")
endif()
install(FILES CHANGELOG.md README.md README.zh-CN.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/dunzou)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/dunzou)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME dunzou)
set(CPACK_PACKAGE_CONTACT "The Dunzou developers")
set(CPACK_PACKAGE_DESCRIPTION "Edits and solves maps with towers, monsters, keys, fire and portals,
and checks, generates and stress-tests solutions to online judges' grid problems.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
