# Each folder is a room: a target of all the sources in it, which may include only the rooms that it depends on.
# tests/lint/check_includes.py reads the calls of add_room, and holds the includes to them.
function(add_room name type)
  cmake_parse_arguments(PARSE_ARGV 2 ROOM "" "" DEPENDS)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/standalone/|_${other_system}\\.cpp$")
  add_library(dunzou_${name} ${type} ${sources})
  join_by_folder(dunzou_${name})
  target_include_directories(dunzou_${name} PRIVATE ${PROJECT_SOURCE_DIR})
  foreach(room IN LISTS ROOM_DEPENDS)
    get_target_property(room_type dunzou_${room} TYPE)
    if(type STREQUAL STATIC AND room_type STREQUAL OBJECT_LIBRARY)
      set(room solver)
    endif()
    target_link_libraries(dunzou_${name} PUBLIC dunzou_${room})
  endforeach()
endfunction()

if(WIN32)
  set(other_system unix)
else()
  set(other_system windows)
endif()

# These three need only the standard library, and make up the installed one.
add_room(rules OBJECT)
add_room(search OBJECT DEPENDS rules)
add_room(analysis OBJECT DEPENDS search)

add_library(dunzou_solver STATIC $<TARGET_OBJECTS:dunzou_rules> $<TARGET_OBJECTS:dunzou_search>
                                 $<TARGET_OBJECTS:dunzou_analysis>)
add_library(dunzou::solver ALIAS dunzou_solver)
target_compile_features(dunzou_solver PUBLIC cxx_std_20)
set_target_properties(dunzou_solver PROPERTIES EXPORT_NAME solver)
file(GLOB rule_headers CONFIGURE_DEPENDS rules/*.h)
target_sources(dunzou_solver PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES
  dunzou.h level.h ${rule_headers} search/search_options.h search/solve.h analysis/threat_field.h
  analysis/checks/inspect.h)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(DunzouConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Dunzou)
install(TARGETS dunzou_solver EXPORT Dunzou FILE_SET HEADERS DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/dunzou)
install(EXPORT Dunzou NAMESPACE dunzou:: FILE DunzouConfig.cmake DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/DunzouConfigVersion.cmake DESTINATION ${package_folder})

if(NOT DUNZOU_CLI)
  return()
endif()

add_room(text STATIC DEPENDS analysis)
add_room(io STATIC DEPENDS text)
add_room(problems STATIC DEPENDS io)
add_room(judge STATIC DEPENDS problems)
add_room(package STATIC DEPENDS judge)
add_room(stress STATIC DEPENDS judge)

target_link_libraries(dunzou_text PUBLIC Qt6::Core)
target_link_libraries(dunzou_io PRIVATE external::rapidjson external::zstd ZLIB::ZLIB)
target_link_libraries(dunzou_package PRIVATE external::minizip ZLIB::ZLIB)
target_precompile_headers(dunzou_text PRIVATE <QCoreApplication> <QDir> <QRegularExpression> <algorithm> <deque> <random>
                                              <set> <span> <stop_token>)
foreach(room io problems judge package stress)
  target_precompile_headers(dunzou_${room} REUSE_FROM dunzou_text)
endforeach()
optimise_less(dunzou_problems -O2)
optimise_less(dunzou_judge -O2)
optimise_less(dunzou_package -O1)
optimise_less(dunzou_stress -O1)
# The macros of <windows.h> must not reach other files.
set_source_files_properties(text/console.cpp stress/supervisor_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB problems CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/problems/*.json)
qt_add_resources(dunzou_problems problems PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${problems})

# A package's programs are joined from the portable sources when the package is written.
file(GLOB portable CONFIGURE_DEPENDS rules/*.h rules/mechanics/*.h package/standalone/*)
list(APPEND portable rules/bits/bit_grid.h
     search/antichains.h search/thing_order.h search/best_first.h search/block_list.h search/dominance.h search/general_search.h search/ranked_queue.h
     search/search_options.h text/message.h text/text_sink.h problems/output_format.h problems/output_format.cpp
     problems/output_matching.cpp judge/output_check.h judge/output_check.cpp judge/route_check.h judge/route_check.cpp
     judge/wrong_search.h)
list(TRANSFORM portable PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ REGEX "^[a-z]+/")
qt_add_resources(dunzou_package portable PREFIX /portable BASE ${PROJECT_SOURCE_DIR} FILES ${portable})

# Compiling them as they stand is what keeps them to C++11.
if(DUNZOU_TESTS AND NOT DUNZOU_SANITIZE)
  file(GLOB programs CONFIGURE_DEPENDS package/standalone/*.cpp)
  add_library(portable_programs OBJECT ${programs} rules/mechanics/rulebook.cpp)
  set_target_properties(portable_programs PROPERTIES CXX_STANDARD 11 UNITY_BUILD OFF)
  target_include_directories(portable_programs PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_definitions(portable_programs PRIVATE DUNZOU_STANDALONE)
  target_compile_options(portable_programs PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
endif()

# Without Qt Linguist the programs speak only English.
find_package(Qt6 QUIET OPTIONAL_COMPONENTS LinguistTools)
if(TARGET Qt6::lrelease)
  foreach(language zh_CN zh_TW)
    set(source ${PROJECT_SOURCE_DIR}/resources/translations/dunzou_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/dunzou_${language}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND Qt6::lrelease -silent ${source} -qm ${compiled} DEPENDS ${source})
    list(APPEND translations ${compiled})
  endforeach()
  qt_add_resources(dunzou_text translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})
endif()
