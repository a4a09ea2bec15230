find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
find_package(benchmark CONFIG REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(viva_test_support STATIC ${support_sources})
target_include_directories(viva_test_support PUBLIC .)
target_compile_definitions(viva_test_support PRIVATE
  VIVA_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" VIVA_EXECUTABLE="$<TARGET_FILE:viva>")
target_link_libraries(viva_test_support PUBLIC viva_harness)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(viva_tests main.cpp ${test_sources})
# Tests spend their time in other processes, so optimising them would only slow the build.
target_compile_options(viva_tests PRIVATE -O0)
target_link_libraries(viva_tests PRIVATE viva_test_support GTest::gmock rapidcheck)
add_dependencies(viva_tests viva)
gtest_discover_tests(viva_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

# Built so that the model solutions meet the same warnings and linters as the rest.
file(GLOB solutions CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/reference/*/solution/*.cpp)
add_library(viva_solutions OBJECT ${solutions})
