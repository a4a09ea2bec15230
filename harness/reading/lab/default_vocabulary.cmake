# Builds the default vocabulary into viva_harness, so that the program needs no files beside it.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/default_vocabulary.yaml)
file(READ ${CMAKE_CURRENT_LIST_DIR}/default_vocabulary.yaml vocabulary)
file(CONFIGURE OUTPUT default_vocabulary.cpp @ONLY CONTENT [[
#include "reading/lab/vocabulary_reader.hpp"

std::string_view viva::default_vocabulary_text() { return R"yaml(@vocabulary@)yaml"; }
]])
target_sources(viva_harness PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/default_vocabulary.cpp)
