# What `cmake --install` and CPack lay out. Viva finds share/ from where it lies, so the folders' names are fixed.
set(share ${PROJECT_BINARY_DIR}/share)
file(GLOB_RECURSE lab_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cases/* ${PROJECT_SOURCE_DIR}/reference/*/solution/*
  ${PROJECT_SOURCE_DIR}/reference/games/*.hpp)
file(GLOB shipped_labs RELATIVE ${PROJECT_SOURCE_DIR}/cases CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cases/*)
set(pack_each_lab "")
foreach(lab ${shipped_labs})
  list(APPEND pack_each_lab
    COMMAND viva pack ${PROJECT_SOURCE_DIR}/cases/${lab} --for students --out ${share}/viva/labs/${lab} > /dev/null)
endforeach()
add_custom_command(OUTPUT ${share}/man/man1/viva.1.gz
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${share}
  ${pack_each_lab}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${share}/man/man1 ${share}/doc/viva
  COMMAND ${CMAKE_COMMAND} -D "archives=$<$<BOOL:${VIVA_STATIC}>:${archives}>" -D out=${share}/doc/viva/third-party.txt
          -P ${CMAKE_CURRENT_LIST_DIR}/notices.cmake
  COMMAND viva --man > ${share}/man/man1/viva.1
  COMMAND gzip -9n ${share}/man/man1/viva.1
  DEPENDS viva ${lab_sources} ${CMAKE_CURRENT_LIST_DIR}/notices.cmake
  COMMENT "Packing the shipped labs and writing the man page" VERBATIM)
add_custom_target(viva_share ALL DEPENDS ${share}/man/man1/viva.1.gz)

install(TARGETS viva DESTINATION bin)
install(DIRECTORY ${share}/ DESTINATION share)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION share/doc/viva)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/viva)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/viva.bash DESTINATION share/bash-completion/completions RENAME viva)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/viva.zsh DESTINATION share/zsh/vendor-completions RENAME _viva)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/viva.fish DESTINATION share/fish/vendor_completions.d)

set(CPACK_GENERATOR DEB)
if(VIVA_STATIC)
  list(APPEND CPACK_GENERATOR TGZ)
else()
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "grader for students' console programs")
set(CPACK_PACKAGE_DESCRIPTION
  "Viva runs a program on a terminal, plays transcripts against it and\nexplains where it went wrong.")
set(CPACK_PACKAGE_CONTACT "The Viva project")
set(CPACK_PACKAGE_FILE_NAME viva-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3, locales-all, tzdata")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, nodejs, make, junit5, python3-pytest")
include(CPack)
