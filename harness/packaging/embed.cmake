# Builds files into a target, so that the program needs none beside it. base/system/embedded.hpp says how to get at them.
function(embed_files target)
  foreach(file ${ARGN})
    string(REGEX REPLACE ".*/([^/]+)/embedded/" "\\1/" name "${file}")
    string(MAKE_C_IDENTIFIER "viva_${name}" start)
    string(APPEND data "${start}: .incbin \"${file}\"\n${start}_end:\n")
    string(APPEND names "extern const char ${start}[], ${start}_end[];\n")
    string(APPEND entries "{\"${name}\", {${start}, ${start}_end}},\n")
  endforeach()
  file(CONFIGURE OUTPUT embedded_files.cpp @ONLY CONTENT [[
#include "base/system/embedded.hpp"

asm(R"data(.pushsection .rodata
@data@.popsection)data");
@names@
const std::map<std::string_view, std::string_view>& viva::embedded_files() {
  static const std::map<std::string_view, std::string_view> files{@entries@};
  return files;
}
]])
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${ARGN}" SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
