cmake_minimum_required(VERSION 3.22)
project(viva VERSION 0.2.0 LANGUAGES CXX)

option(VIVA_TESTS "Build the tests and benchmarks" OFF)
option(VIVA_BY_WING "Compile each wing as one unit" ON)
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

# These passes take a quarter of a build's time, and Viva spends its own time in the kernel. Without them GCC sees
# variables as unset that are not. They stand in a file so that .ci/lint can keep them from Clang.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set(passes code-hoisting cse-follow-jumps devirtualize dse expensive-optimizations forward-propagate gcse ipa-cp
    ipa-icf ipa-modref ipa-sra partial-inlining rerun-cse-after-loop schedule-insns2 thread-jumps tree-dominator-opts
    tree-dse tree-fre tree-loop-optimize tree-pre tree-pta tree-vrp)
  list(JOIN passes " -fno-" flags)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    # -Os would copy strings with an instruction that is slow for short ones.
    string(APPEND flags " -mstringop-strategy=libcall")
  endif()
  file(WRITE ${PROJECT_BINARY_DIR}/few-passes "-fno-${flags} -Wno-maybe-uninitialized\n")
  set(few_passes @${PROJECT_BINARY_DIR}/few-passes)
endif()

# A wing takes up to 1.5 GB to compile, and two on one core take longer than one after the other.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
cmake_host_system_information(RESULT megabytes QUERY TOTAL_PHYSICAL_MEMORY)
math(EXPR units_at_once "1 + ${megabytes} / 2500")
if(cores LESS units_at_once)
  set(units_at_once ${cores})
endif()
set_property(GLOBAL PROPERTY JOB_POOLS wings=${units_at_once})

# Compiles each wing as one unit. Most of a build's and a lint's time goes to the standard library's headers and
# templates, which each unit pays for again.
function(compile_by_wing target)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source OUTPUT_VARIABLE path)
    cmake_path(RELATIVE_PATH path BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(REGEX MATCH "^([^/]+/)?([^/]+/)?" wing "${path}")
    string(MAKE_C_IDENTIFIER "${wing}" group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP "${group}")
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${VIVA_BY_WING} UNITY_BUILD_MODE GROUP
    JOB_POOL_COMPILE wings)
endfunction()

add_subdirectory(harness)
if(VIVA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
add_subdirectory(reference/games)
