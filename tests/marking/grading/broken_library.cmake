# A copy of the preloaded library with faults put into its real code. breakage_test.cpp switches one on, by its letter.
# A small letter waits for the first input, so that the probe does not see it.
set(folder ${CMAKE_CURRENT_BINARY_DIR}/broken_library)
file(GLOB originals CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/harness/running/preload/*.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${originals})
set(code [[
#include "running/preload/replacing.hpp"
static volatile char fault[] = "FAULT=?";
static bool has_fault(char letter) {
  return fault[6] == letter - 'a' + 'A' || (fault[6] == letter && viva::preload::shared->reply.number > 0);
}
]])
foreach(original ${originals})
  file(READ ${original} text)
  string(APPEND code "${text}")
endforeach()

function(put_in_before line fault)
  string(FIND "${code}" "${line}" at)
  if(at EQUAL -1)
    message(FATAL_ERROR "The preloaded library no longer has this line, before which a test breaks it: ${line}")
  endif()
  string(REPLACE "${line}" "${fault}\n${line}" changed "${code}")
  set(code "${changed}" PARENT_SCOPE)
endfunction()
put_in_before("if (sleeps_are_real()) return sleep_really(span)"
  "if (has_fault('s') && !sleeps_are_real()) span *= 1'000'000;")
put_in_before("const Nanoseconds until = elapsed() + std::min(count" "if (has_fault('s')) unit *= 1'000'000;")
put_in_before("std::atomic_ref(shared->ticked) += step" "if (has_fault('c')) return std::atomic_ref(shared->elapsed) -= second;")
put_in_before("if (is_ready) return" "while (fault[6] == 'w') {}")

file(CONFIGURE OUTPUT ${folder}/library.cpp CONTENT "${code}" @ONLY)
add_preloaded_library(viva_broken_library ${folder}/library.cpp)
# It is no source of the project's to lint.
set_target_properties(viva_broken_library PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
