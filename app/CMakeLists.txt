add_compile_definitions(DUNZOU_VERSION="${PROJECT_VERSION}")

add_executable(dunzou-cli
  cli/batch_printer.cpp
  cli/check.cpp
  cli/command.cpp
  cli/convert.cpp
  cli/drawing.cpp
  cli/generate.cpp
  cli/inspect.cpp
  cli/levels.cpp
  cli/main.cpp
  cli/ordered_output.cpp
  cli/problems.cpp
  cli/solve.cpp
  cli/stress.cpp
  cli/tune.cpp
  cli/validate.cpp)
# Every command has a `run` of its own.
set_target_properties(dunzou-cli PROPERTIES UNITY_BUILD OFF)
target_link_libraries(dunzou-cli PRIVATE dunzou_package dunzou_stress Threads::Threads)
optimise_less(dunzou-cli -O1)
target_precompile_headers(dunzou-cli REUSE_FROM dunzou_text)
install(TARGETS dunzou-cli)

if(TARGET dunzou_render)
  add_executable(dunzou-draw draw/main.cpp)
  target_link_libraries(dunzou-draw PRIVATE dunzou_render)
  optimise_less(dunzou-draw -O1)
  add_dependencies(dunzou-cli dunzou-draw)
  install(TARGETS dunzou-draw)
endif()

if(DUNZOU_EDITOR)
  add_executable(dunzou WIN32 editor/export_command.cpp editor/main.cpp)
  if(WIN32)
    target_sources(dunzou PRIVATE ${PROJECT_SOURCE_DIR}/resources/windows/dunzou.rc)
  else()
    # On Windows, Qt defines a macro for the program that rules out the library's precompiled header.
    target_precompile_headers(dunzou REUSE_FROM dunzou_ui)
  endif()
  target_link_libraries(dunzou PRIVATE dunzou_ui)
  optimise_less(dunzou -O1)
  install(TARGETS dunzou)
endif()
