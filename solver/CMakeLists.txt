add_library(dunzou_solver STATIC
  model/map.cpp
  model/rules.cpp
  model/transform.cpp
  search/bit_grid.cpp
  search/every_second.cpp
  search/label_search.cpp
  search/once_per_kind.cpp
  search/solve.cpp
  search/step_costs.cpp
  search/terrain.cpp
  analysis/detour.cpp
  analysis/hero.cpp
  analysis/reach.cpp
  analysis/threat.cpp
  analysis/timeline.cpp
  analysis/what_if.cpp)
add_library(dunzou::solver ALIAS dunzou_solver)
target_compile_features(dunzou_solver PUBLIC cxx_std_20)
target_include_directories(dunzou_solver PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)

if(NOT DUNZOU_CLI)
  return()
endif()

add_library(dunzou_judge STATIC
  formats/bare_grid.cpp
  formats/decoding.cpp
  formats/detection.cpp
  formats/dunzou_document.cpp
  formats/excerpt.cpp
  formats/file_io.cpp
  formats/format.cpp
  formats/hdu1026.cpp
  formats/hdu3442.cpp
  formats/json_reader.cpp
  formats/judge_cases.cpp
  formats/line_shapes.cpp
  formats/misfit.cpp
  formats/moving_ai.cpp
  formats/reading.cpp
  formats/row_reader.cpp
  formats/scanner.cpp
  formats/text.cpp
  formats/verdict_text.cpp
  judge/aiming.cpp
  judge/check.cpp
  judge/diagnosis.cpp
  judge/generate.cpp
  judge/layouts.cpp
  judge/mistakes.cpp
  judge/monster_mistakes.cpp
  judge/process.cpp
  judge/shrink.cpp
  judge/stress.cpp
  judge/tower_mistakes.cpp
  judge/trial.cpp
  judge/validate.cpp)
add_library(dunzou::judge ALIAS dunzou_judge)
target_link_libraries(dunzou_judge PUBLIC dunzou::solver Qt6::Core)
target_precompile_headers(dunzou_judge PRIVATE <QCoreApplication> <algorithm> <stop_token>)
