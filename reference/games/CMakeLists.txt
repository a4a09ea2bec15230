add_library(viva_games INTERFACE)
target_include_directories(viva_games INTERFACE ..)

add_executable(game-table table.cpp)
target_link_libraries(game-table PRIVATE viva_games)

if(TARGET viva_other_tests)
  target_link_libraries(viva_other_tests PRIVATE viva_games)
  target_compile_definitions(viva_other_tests PRIVATE VIVA_GAME_TABLE="$<TARGET_FILE:game-table>")
  add_dependencies(viva_tests game-table)
endif()
