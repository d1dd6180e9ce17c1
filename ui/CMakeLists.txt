add_library(dunzou_ui STATIC
  canvas/canvas_input.cpp
  canvas/cell_facts.cpp
  canvas/layer_item.cpp
  canvas/map_view.cpp
  canvas/ruler.cpp
  canvas/thumbnail.cpp
  canvas/tool_layer.cpp
  dialogs/draft_form.cpp
  dialogs/generate_dialog.cpp
  dialogs/new_map_dialog.cpp
  dialogs/new_problem_dialog.cpp
  dialogs/piece_dialog.cpp
  dialogs/piece_presets.cpp
  dialogs/prompts.cpp
  dialogs/resize_dialog.cpp
  dialogs/which_problem_dialog.cpp
  document/document.cpp
  document/examples.cpp
  document/file_state.cpp
  document/history.cpp
  document/map_difference.cpp
  document/painting.cpp
  document/recovery.cpp
  document/sharing.cpp
  export/figure.cpp
  export/figure_files.cpp
  panels/answer_bar.cpp
  panels/case_delegate.cpp
  panels/case_list.cpp
  panels/case_list_model.cpp
  panels/cases_panel.cpp
  panels/event_list_model.cpp
  panels/front_panel.cpp
  panels/front_plot.cpp
  panels/judge_output_panel.cpp
  panels/palette_panel.cpp
  panels/problems_panel.cpp
  panels/result_panel.cpp
  panels/rules_panel.cpp
  panels/scrubber.cpp
  panels/sharing_button.cpp
  panels/tester_panel.cpp
  panels/timeline_panel.cpp
  panels/what_if_panel.cpp
  render/drawn_route.cpp
  render/heat.cpp
  render/icons.cpp
  render/layers.cpp
  render/legend.cpp
  render/look.cpp
  render/numbering.cpp
  render/pieces.cpp
  render/route_layer.cpp
  render/surface.cpp
  render/theme.cpp
  solving/analysis.cpp
  solving/answers.cpp
  solving/encounters.cpp
  solving/live_solver.cpp
  solving/overlays.cpp
  solving/playback.cpp
  solving/problems.cpp
  solving/trade_off.cpp
  tools/idle_queue.cpp
  tools/tool_state.cpp
  tools/toolbox.cpp
  tools/walk.cpp
  widgets/banner.cpp
  widgets/format_chooser.cpp
  widgets/helpers.cpp
  window/appearance.cpp
  window/edit_menu.cpp
  window/editor.cpp
  window/export_menu.cpp
  window/file_menu.cpp
  window/files.cpp
  window/files_saving.cpp
  window/help_menu.cpp
  window/inspector.cpp
  window/judge_menu.cpp
  window/main_window.cpp
  window/map_menu.cpp
  window/status_bar.cpp
  window/tool_bar.cpp
  window/tools_menu.cpp
  window/user_problems.cpp
  window/view_menu.cpp
  work/worker.cpp)
set_target_properties(dunzou_ui PROPERTIES AUTOMOC ON)
target_link_libraries(dunzou_ui PUBLIC dunzou::judge Qt6::Widgets Qt6::Svg Threads::Threads)
target_precompile_headers(dunzou_ui PRIVATE <QtWidgets> <condition_variable> <span> <thread>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(dunzou_ui resources PREFIX / BASE ${resources}
                 FILES ${icons} ${resources}/dunzou.svg ${resources}/examples.dunzou)
