include(packaging/libraries.cmake)
include(packaging/embed.cmake)
include(running/preload/preload.cmake)

file(GLOB_RECURSE files CONFIGURE_DEPENDS *)
set(sources ${files})
list(FILTER sources INCLUDE REGEX "\\.cpp$")
list(FILTER sources EXCLUDE REGEX "/(cli/main|(packaging|preload|embedded)/[^/]*)\\.cpp$")
set(base_sources ${sources})
list(FILTER base_sources INCLUDE REGEX "/harness/base/[a-z]+/[^/]*$")
list(REMOVE_ITEM sources ${base_sources})
add_library(viva_base OBJECT ${base_sources})
add_library(viva_harness STATIC ${sources} $<TARGET_OBJECTS:viva_base>)
foreach(target viva_base viva_harness)
  compile_by_wing(${target})
  target_compile_options(${target} PRIVATE ${few_passes})
  target_include_directories(${target} PUBLIC .)
  target_link_libraries(${target} PUBLIC viva_fmt Threads::Threads PRIVATE viva_libraries)
endforeach()
# Nearly all of Viva's own loops over text and JSON are in this wing.
target_compile_options(viva_base PRIVATE $<$<AND:$<CONFIG:Release>,$<BOOL:${VIVA_BY_WING}>>:-O2>)
# Neither an editor's hidden files and backups, nor what only the linters read.
list(FILTER files INCLUDE REGEX "/embedded/[a-zA-Z_]+\\.[a-z]+$")
embed_files(viva_harness ${files} ${preload_folder}/supply.so)
add_dependencies(viva_harness viva_preload)

# Of several copies of a template the linker takes the first, which should be the optimised one.
add_executable(viva $<TARGET_OBJECTS:viva_base> commands/cli/main.cpp)
target_compile_definitions(viva PRIVATE VIVA_VERSION="${PROJECT_VERSION}" VIVA_STATIC=$<BOOL:${VIVA_STATIC}>)
target_link_libraries(viva PRIVATE viva_harness)
# Without "pie", a static program spends 10 ms on its first exception.
target_link_options(viva PRIVATE $<$<BOOL:${VIVA_STATIC}>:-static-pie>)
# Packs carry a copy into repositories, where a file may be limited to 10 MB.
target_link_options(viva PRIVATE $<$<CONFIG:Release>:-s>)
# Viva looks for the shipped labs beside itself, so that no path is built into it.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/cases ${PROJECT_BINARY_DIR}/labs SYMBOLIC)

include(packaging/install.cmake)
