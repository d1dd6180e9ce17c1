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
