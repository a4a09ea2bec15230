cmake_minimum_required(VERSION 3.22)
project(viva VERSION 0.2.0 LANGUAGES CXX)

option(VIVA_TESTS "Build the tests and benchmarks" OFF)
option(VIVA_BY_FOLDER "Compile each folder as one unit" ON)
option(VIVA_STATIC "Link viva statically where the libraries allow" ON)
option(VIVA_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-missing-field-initializers)
# Viva knows its own build by this.
add_link_options(LINKER:--build-id)
if(VIVA_WERROR)
  add_compile_options(-Werror)
endif()

# Compiles each folder as one unit. Parsing the same headers again for every file is most of a build's and a lint's time.
function(compile_by_folder target)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    # The folder in a wing, with those inside it.
    cmake_path(ABSOLUTE_PATH source OUTPUT_VARIABLE path)
    cmake_path(RELATIVE_PATH path BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(REGEX MATCH "^([^/]+/)?([^/]+/)?([^/]+/)?" folder "${path}")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP "${group}")
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${VIVA_BY_FOLDER} UNITY_BUILD_MODE GROUP)
endfunction()

add_subdirectory(harness)
if(VIVA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
add_subdirectory(reference/games)
