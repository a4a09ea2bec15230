find_package(Threads REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS filesystem)
find_package(cereal CONFIG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(yaml-cpp CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
find_library(csv_library csv REQUIRED)
pkg_check_modules(md REQUIRED IMPORTED_TARGET libmd)
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

# Version 0.8 renamed the target.
if(TARGET yaml-cpp::yaml-cpp)
  set(yaml_target yaml-cpp::yaml-cpp)
else()
  set(yaml_target yaml-cpp)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/cli/main\\.cpp$")
add_library(viva_harness STATIC ${sources})
include(report/pages/assets.cmake)
compile_by_folder(viva_harness)
target_include_directories(viva_harness PUBLIC .)
target_link_libraries(viva_harness
  PUBLIC fmt::fmt Threads::Threads
  PRIVATE Boost::filesystem cereal::cereal CLI11::CLI11 nlohmann_json::nlohmann_json ${yaml_target}
          ${csv_library} PkgConfig::archive PkgConfig::md PkgConfig::re2 PkgConfig::seccomp PkgConfig::utf8proc)

add_executable(viva cli/main.cpp)
target_compile_definitions(viva PRIVATE
  VIVA_VERSION="${PROJECT_VERSION}" VIVA_SHIPPED_LABS="${PROJECT_SOURCE_DIR}/cases")
target_link_libraries(viva PRIVATE viva_harness)
