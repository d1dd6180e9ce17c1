add_library(dunzou_solver STATIC
  bits/bit_grid.cpp
  bits/symbol_set.cpp
  bits/zeroed.cpp
  model/legend.cpp
  model/level.cpp
  model/transform.cpp
  mechanics/fire.cpp
  mechanics/terrain.cpp
  mechanics/tower_range.cpp
  mechanics/towers.cpp
  search/dominance.cpp
  search/every_second.cpp
  search/fire_race.cpp
  search/key_maze.cpp
  search/label_search.cpp
  search/once_per_kind.cpp
  search/routes.cpp
  search/score_field.cpp
  search/spread.cpp
  search/state_search.cpp
  search/step_costs.cpp
  search/time_to_goal.cpp
  search/unit_steps.cpp
  analysis/detour.cpp
  analysis/reach.cpp
  analysis/removal_scan.cpp
  analysis/replay.cpp
  analysis/threat_map.cpp
  analysis/walker.cpp
  analysis/ways_home.cpp
  analysis/what_if.cpp
  lecture/estimate.cpp
  lecture/search_log.cpp
  lecture/textbook.cpp
  classic/hero.cpp
  classic/map.cpp
  classic/solve.cpp
  classic/threat.cpp)
join_by_folder(dunzou_solver)
add_library(dunzou::solver ALIAS dunzou_solver)
target_compile_features(dunzou_solver PUBLIC cxx_std_20)
set_target_properties(dunzou_solver PROPERTIES EXPORT_NAME solver)
# These are the public interface, and so must stay compatible from one release to the next.
target_sources(dunzou_solver PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES
  dunzou.h
  level.h
  model/cancellation.h
  model/cell.h
  model/geometry.h
  model/grid.h
  model/kind_set.h
  model/map.h
  model/route.h
  model/rules.h
  search/solve.h
  analysis/hero.h
  analysis/threat.h
  analysis/timeline.h)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(DunzouConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Dunzou)
install(TARGETS dunzou_solver EXPORT Dunzou FILE_SET HEADERS DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/dunzou)
install(EXPORT Dunzou NAMESPACE dunzou:: FILE DunzouConfig.cmake DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/DunzouConfigVersion.cmake DESTINATION ${package_folder})

if(NOT DUNZOU_CLI)
  return()
endif()

add_library(dunzou_judge STATIC
  text/console.cpp
  text/excerpt.cpp
  text/language.cpp
  text/search_text.cpp
  text/text.cpp
  text/verdict_text.cpp
  formats/bare_grid.cpp
  formats/decoding.cpp
  formats/named_decoder.cpp
  formats/document.cpp
  formats/document_reader.cpp
  formats/document_writer.cpp
  formats/format.cpp
  formats/grid_doubts.cpp
  formats/json_reader.cpp
  formats/level_json.cpp
  formats/line_shapes.cpp
  formats/misfit.cpp
  formats/moving_ai.cpp
  formats/preview.cpp
  formats/reading.cpp
  formats/recast.cpp
  formats/row_reader.cpp
  formats/ruleset.cpp
  formats/scanner.cpp
  foreign/foreign_map.cpp
  foreign/guesses.cpp
  foreign/import.cpp
  foreign/meanings.cpp
  foreign/piece_flags.cpp
  foreign/symbol_grid.cpp
  foreign/symbols_format.cpp
  tiled/class_defaults.cpp
  tiled/element.cpp
  tiled/layer_data.cpp
  tiled/links.cpp
  tiled/object_cells.cpp
  tiled/objects.cpp
  tiled/tiled_format.cpp
  tiled/tiled_import.cpp
  tiled/tiled_map.cpp
  tiled/tiled_writer.cpp
  tiled/tilesets.cpp
  tiled/vocabulary.cpp
  pictures/plain_pictures.cpp
  pictures/png.cpp
  problems/answers.cpp
  problems/catalogue.cpp
  problems/draft.cpp
  problems/draft_guessing.cpp
  problems/input_reader.cpp
  problems/output_format.cpp
  problems/output_template.cpp
  problems/problem.cpp
  problems/problem_file.cpp
  problems/promises.cpp
  files/detection.cpp
  files/destination.cpp
  files/file_batch.cpp
  files/file_io.cpp
  files/foreign_formats.cpp
  files/read_maps.cpp
  files/rivals.cpp
  judge/aiming.cpp
  judge/check.cpp
  judge/furnishing.cpp
  judge/generate.cpp
  judge/layouts.cpp
  judge/legality.cpp
  judge/mistakes.cpp
  judge/output_check.cpp
  judge/pack.cpp
  judge/route_check.cpp
  judge/shrink.cpp
  judge/state_mistakes.cpp
  judge/step_mistakes.cpp
  judge/tower_mistakes.cpp
  judge/validate.cpp
  package/judge_systems.cpp
  package/markup.cpp
  package/package.cpp
  package/package_tests.cpp
  package/programs.cpp
  package/statement.cpp
  package/zip.cpp
  stress/answer_lines.cpp
  stress/build.cpp
  stress/build_cache.cpp
  stress/comparison.cpp
  stress/compile.cpp
  stress/contestant.cpp
  stress/crash_site.cpp
  stress/diagnosis.cpp
  stress/io_slips.cpp
  stress/old_code.cpp
  stress/process.cpp
  stress/reduction.cpp
  stress/report.cpp
  stress/rounds.cpp
  stress/sanitizing.cpp
  stress/size_slips.cpp
  stress/source.cpp
  stress/stress.cpp
  stress/supervisor_$<IF:$<BOOL:${WIN32}>,windows,unix>.cpp
  stress/toolchain.cpp
  stress/trace.cpp
  stress/trial.cpp)
join_by_folder(dunzou_judge)
# The macros of <windows.h> must not reach other files.
set_source_files_properties(text/console.cpp formats/named_decoder.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(dunzou::judge ALIAS dunzou_judge)
target_link_libraries(dunzou_judge PUBLIC dunzou::solver Qt6::Core PRIVATE ZLIB::ZLIB)
target_precompile_headers(dunzou_judge PRIVATE <QCoreApplication> <algorithm> <stop_token>)

file(GLOB problems CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/problems/*.json)
qt_add_resources(dunzou_judge problems PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${problems})
include(package/portable.cmake)

# Without Qt Linguist the programs speak only English.
find_package(Qt6 QUIET OPTIONAL_COMPONENTS LinguistTools)
if(TARGET Qt6::lrelease)
  foreach(language zh_CN zh_TW)
    set(source ${PROJECT_SOURCE_DIR}/resources/translations/dunzou_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/dunzou_${language}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND Qt6::lrelease -silent ${source} -qm ${compiled} DEPENDS ${source})
    list(APPEND translations ${compiled})
  endforeach()
  qt_add_resources(dunzou_judge translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})
endif()
