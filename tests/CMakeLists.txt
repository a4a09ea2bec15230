find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(benchmark CONFIG REQUIRED)
include(GoogleTest)

# Programs for the tests to run. They are C, which builds quickly and which the sanitizers' flags do not reach.
enable_language(C)
find_package(Threads REQUIRED)
set(children_folder ${CMAKE_CURRENT_BINARY_DIR}/children)
add_custom_target(viva_children)
function(add_child name)
  add_executable(child_${name} ${ARGN})
  set_target_properties(child_${name} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${children_folder})
  add_dependencies(viva_children child_${name})
endfunction()
file(GLOB child_sources CONFIGURE_DEPENDS running/process/programs/*.c)
foreach(source ${child_sources})
  cmake_path(GET source STEM name)
  add_child(${name} ${source})
  target_compile_definitions(child_${name} PRIVATE _GNU_SOURCE)
  target_compile_options(child_${name} PRIVATE -O0)
  target_link_libraries(child_${name} PRIVATE Threads::Threads)
endforeach()
file(GLOB sticks_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/reference/sticks/solution/*.cpp)
add_child(sticks ${sticks_sources})
target_compile_options(child_sticks PRIVATE -fno-sanitize=all)
target_link_options(child_sticks PRIVATE -fno-sanitize=all)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(viva_test_support STATIC ${support_sources})
compile_by_wing(viva_test_support)
target_include_directories(viva_test_support PUBLIC .)
target_compile_definitions(viva_test_support PRIVATE
  VIVA_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" VIVA_EXECUTABLE="$<TARGET_FILE:viva>"
  VIVA_CHILDREN_FOLDER="${children_folder}" VIVA_STATIC=$<BOOL:${VIVA_STATIC}>)
add_dependencies(viva_test_support viva_children)
target_link_libraries(viva_test_support PUBLIC viva_harness)

function(add_test_objects target)
  add_library(${target} OBJECT ${ARGN})
  compile_by_wing(${target})
  # Tests spend their time in other processes, so optimising them would only slow the build.
  target_compile_options(${target} PRIVATE -O0)
  target_link_libraries(${target} PUBLIC viva_test_support GTest::gmock nlohmann_json::nlohmann_json rapidcheck)
endfunction()
file(GLOB process_tests CONFIGURE_DEPENDS running/process/*_test.cpp)
file(GLOB_RECURSE other_tests CONFIGURE_DEPENDS *_test.cpp)
list(REMOVE_ITEM other_tests ${process_tests})
add_test_objects(viva_process_tests main.cpp ${process_tests})
add_test_objects(viva_other_tests ${other_tests})

add_executable(viva_tests)
target_link_libraries(viva_tests PRIVATE viva_process_tests viva_other_tests)
include(marking/grading/broken_library.cmake)
add_dependencies(viva_tests viva viva_share viva_broken_library)
gtest_discover_tests(viva_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

foreach(tools system clang jdk21 jdk25 python3.14 node20 node24 gcc15)
  add_test(NAME Versions.${tools} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/versions/check.py $<TARGET_FILE:viva> ${tools})
  set_tests_properties(Versions.${tools} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

# The process tests again, with harness/running/process under the sanitizers. The linker takes these definitions
# before the library's, so that the rest need not be compiled twice.
file(GLOB process_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/harness/running/process/*.cpp)
add_executable(viva_sanitized_tests ${process_sources})
compile_by_wing(viva_sanitized_tests)
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
target_compile_options(viva_sanitized_tests PRIVATE -O0 -g1 -D_GLIBCXX_ASSERTIONS ${sanitizers})
target_link_options(viva_sanitized_tests PRIVATE ${sanitizers} LINKER:--allow-multiple-definition)
target_link_libraries(viva_sanitized_tests PRIVATE viva_process_tests viva_libraries)
add_dependencies(viva_sanitized_tests viva viva_share)
gtest_discover_tests(viva_sanitized_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES TEST_PREFIX Sanitized.)

# Run by hand, on a quiet machine: build/viva_bench
file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(viva_bench ${bench_sources})
target_link_libraries(viva_bench PRIVATE viva_test_support benchmark::benchmark)

# Built so that the model solutions meet the same warnings and linters as the rest.
file(GLOB solutions CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/reference/*/solution/*.cpp)
add_library(viva_solutions OBJECT ${solutions})
