# Makes the checker, the validator and the solution of a judge's package, each as one C++11 file.
#
# Their rules are the project's own sources, which say that they are portable. The files in standalone/ stand in
# for what those use of C++20, of Qt and of the model. Only the problem's data is added when a package is written.

set(standalone ${CMAKE_CURRENT_LIST_DIR}/standalone)
set(game
  ${standalone}/vocabulary.h
  ${standalone}/model.h
  mechanics/keys.h
  mechanics/gauge.h
  mechanics/portals.h
  mechanics/fire.h
  mechanics/fire.cpp
  mechanics/terrain.h
  ${standalone}/terrain.h
  mechanics/tower_range.h
  mechanics/tower_range.cpp
  analysis/walker.h
  analysis/walker.cpp
  problems/output_format.h
  problems/output_format.cpp
  ${standalone}/input.h)
set(search ${standalone}/cover.h search/harm.h ${standalone}/search.h)
set(checker ${game} judge/route_check.h judge/route_check.cpp judge/output_check.h judge/output_check.cpp
            ${standalone}/checker.h)
set(validator ${game} ${search} ${standalone}/validator.h)
set(solution ${game} ${search} ${standalone}/solution.h)

# Each name is followed by its stand-in.
set(stand_ins std::optional Optional  std::nullopt nothing  std::string_view StringView  std::exchange exchanged
              std::stop_token StopToken  QString Message)

function(read_portable file result)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  string(REGEX REPLACE "(#pragma once|// Portable:[^\n]*|#include \"[^\n]*|#include <(Q|optional)[^\n]*)\n" "" text "${text}")
  string(REGEX REPLACE "(namespace dunzou {|} // namespace dunzou)\n" "" text "${text}")
  string(REGEX REPLACE "dunzou::|\\[\\[nodiscard]] " "" text "${text}")
  while(stand_ins)
    list(POP_FRONT stand_ins name stand_in)
    string(REPLACE ${name} ${stand_in} text "${text}")
  endwhile()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

foreach(program checker validator solution)
  set(whole "")
  foreach(file IN LISTS ${program})
    read_portable(${file} text)
    string(APPEND whole "${text}\n")
  endforeach()
  # The vocabulary's list of headers serves them all.
  string(FIND "${whole}" "/// " end_of_includes)
  string(SUBSTRING "${whole}" 0 ${end_of_includes} includes)
  string(SUBSTRING "${whole}" ${end_of_includes} -1 whole)
  string(REGEX REPLACE "#include <[^\n]*\n" "" whole "${whole}")
  string(REGEX REPLACE "\n\n\n+" "\n\n" whole "${includes}${whole}")
  # Tabs keep a solution well within the 64 KiB that judges store.
  foreach(level RANGE 12)
    string(REGEX REPLACE "(\n\t*)    " "\\1\t" whole "${whole}")
  endforeach()
  set(path ${CMAKE_CURRENT_BINARY_DIR}/portable/${program}.cpp)
  file(WRITE ${path}.new "${whole}")
  file(COPY_FILE ${path}.new ${path} ONLY_IF_DIFFERENT)
  list(APPEND portable_programs ${path})
endforeach()

qt_add_resources(dunzou_judge portable PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${portable_programs})

# Compiling them is what keeps the portable sources to C++11.
if(DUNZOU_TESTS AND NOT DUNZOU_SANITIZE)
  add_library(portable_programs OBJECT ${portable_programs})
  set_target_properties(portable_programs PROPERTIES CXX_STANDARD 11 UNITY_BUILD OFF)
  target_compile_options(portable_programs PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
endif()
