# ICU's data is 31 MB, and viva is committed into course repositories. This copies the one object in the archive of
# that data, with only the tables of icu_tables.txt left in it, and sets `result` to the copy.
function(trim_icu_data archive result)
  find_program(icupkg icupkg PATHS /usr/sbin REQUIRED)
  set(tables ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/icu_tables.txt)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${tables} ${archive})
  set(work ${CMAKE_CURRENT_BINARY_DIR}/icu-work)
  file(MAKE_DIRECTORY ${work}/trimmed)
  set(there WORKING_DIRECTORY ${work} COMMAND_ERROR_IS_FATAL ANY)

  execute_process(COMMAND ${CMAKE_AR} t ${archive} OUTPUT_VARIABLE object OUTPUT_STRIP_TRAILING_WHITESPACE ${there})
  # icupkg goes by the name of a package's file, such as icudt72l.dat.
  string(REGEX REPLACE "_dat\\..*" ".dat" package ${object})
  execute_process(COMMAND ${CMAKE_AR} x ${archive} ${there})
  execute_process(COMMAND ${CMAKE_OBJCOPY} --output-target binary --only-section .rodata ${object} ${package} ${there})
  execute_process(COMMAND ${icupkg} --extract ${tables} ${package} ${there})
  execute_process(COMMAND ${icupkg} --add ${tables} new trimmed/${package} ${there})
  execute_process(COMMAND ${CMAKE_OBJCOPY} --update-section .rodata=trimmed/${package} ${object} ${there})

  set(${result} ${CMAKE_CURRENT_BINARY_DIR}/icu_tables.o)
  file(COPY_FILE ${work}/${object} ${${result}} ONLY_IF_DIFFERENT)
  file(REMOVE_RECURSE ${work})
  set(${result} ${${result}} PARENT_SCOPE)
endfunction()
