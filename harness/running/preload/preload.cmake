# Builds the library that programs are started with.
function(add_preloaded_library target)
  add_library(${target} MODULE ${ARGN})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/harness)
  # Whatever the build's own flags, it must need nothing but a C library, of any version. It changes the stack's
  # canary, so it cannot have one.
  target_compile_options(${target} PRIVATE -O2 -fno-sanitize=all -fno-exceptions -fno-rtti -fno-stack-protector
    -fvisibility=hidden -ftls-model=initial-exec -U_FORTIFY_SOURCE -U_GLIBCXX_ASSERTIONS)
  target_link_options(${target} PRIVATE -fno-sanitize=all -nostdlib -s LINKER:-z,initfirst,-z,now,--no-as-needed)
  # Before version 2.34 of the C library, dlsym is in libdl.
  target_link_libraries(${target} PRIVATE -l:libdl.so.2 gcc)
endfunction()
file(GLOB preload_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.cpp)
add_preloaded_library(viva_preload ${preload_sources})
compile_by_wing(viva_preload)
set(preload_folder ${CMAKE_CURRENT_BINARY_DIR}/preload/embedded)
set_target_properties(viva_preload PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${preload_folder} OUTPUT_NAME supply PREFIX "")
