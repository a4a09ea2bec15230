# Builds the pages' scripts, styles and markup into viva_harness, so that the program needs no files beside it.
file(GLOB assets CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/assets/*.css ${CMAKE_CURRENT_LIST_DIR}/assets/*.html
  ${CMAKE_CURRENT_LIST_DIR}/assets/*.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${assets})

set(entries "")
foreach(asset ${assets})
  cmake_path(GET asset FILENAME name)
  file(READ ${asset} content)
  string(APPEND entries "{\"${name}\", R\"asset(${content})asset\"},\n")
endforeach()

file(CONFIGURE OUTPUT page_assets.cpp @ONLY CONTENT [[
#include "reporting/pages/assets.hpp"

const std::map<std::string_view, std::string_view>& viva::page_assets() {
  static const std::map<std::string_view, std::string_view> assets{@entries@};
  return assets;
}
]])
target_sources(viva_harness PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_assets.cpp)
