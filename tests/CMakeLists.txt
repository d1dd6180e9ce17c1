find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# These stand in for contestants' programs, and are started thousands of times, so they are never sanitized.
foreach(program student stunt)
  add_executable(${program} programs/${program}.cpp)
  if(DUNZOU_SANITIZE)
    target_compile_options(${program} PRIVATE -fno-sanitize=all)
    target_link_options(${program} PRIVATE -fno-sanitize=all)
  elseif(MINGW)
    target_link_options(${program} PRIVATE -static)
  endif()
endforeach()
# The tests build these themselves; the targets are for the linter.
add_executable(beginner EXCLUDE_FROM_ALL programs/beginner.cpp)
add_executable(example EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/docs/example.cpp)

# One executable for each DIRECTORY/NAME_test.cpp, linked to SUPPORT and sharing its precompiled header.
function(add_tests directory support)
  foreach(name IN LISTS ARGN)
    add_executable(${name}_test ${directory}/${name}_test.cpp)
    set_target_properties(${name}_test PROPERTIES AUTOMOC ON)
    target_link_libraries(${name}_test PRIVATE ${support})
    optimise_less(${name}_test -O1)
    target_precompile_headers(${name}_test REUSE_FROM ${support})
    add_test(NAME ${directory}/${name} COMMAND ${name}_test)
    set_tests_properties(${directory}/${name} PROPERTIES
      TIMEOUT 1200 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache"
      ENVIRONMENT_MODIFICATION DUNZOU_LANGUAGE=unset:)
  endforeach()
endfunction()

# Wine has this machine's files on a drive of their own, and tests move to others.
set(drive $<$<STREQUAL:${CMAKE_CROSSCOMPILING_EMULATOR},wine>:Z:>)

add_library(test_support STATIC support/reference.cpp support/textbook_solutions.cpp support/textbook_worlds.cpp)
target_link_libraries(test_support PUBLIC dunzou_package dunzou_stress Qt6::Test)
target_compile_definitions(test_support PUBLIC TEST_DATA="${drive}${CMAKE_CURRENT_SOURCE_DIR}/data"
                                               DUNZOU_CLI="${drive}$<TARGET_FILE:dunzou-cli>"
                                               STUDENT="${drive}$<TARGET_FILE:student>"
                                               STUNT="${drive}$<TARGET_FILE:stunt>")
target_precompile_headers(test_support PRIVATE <QTest> <QtCore> <algorithm> <random>)
add_tests(solver test_support search shortcuts threads mechanics moving changing analysis checks tuning reading damage formats symbols tiled tiled_export links problems drafting judge package lecture hunting running stress)
add_tests(cli test_support solve design judging writing)
add_tests(release test_support commands)

add_executable(released_library release/library.cpp)
target_link_libraries(released_library PRIVATE dunzou::solver)
add_test(NAME release/library COMMAND released_library)

if(DUNZOU_EDITOR)
  add_library(ui_support STATIC support/editor_driver.cpp)
  target_link_libraries(ui_support PUBLIC test_support dunzou_ui)
  target_compile_definitions(ui_support PUBLIC DUNZOU_EDITOR="${drive}$<TARGET_FILE:dunzou>")
  target_precompile_headers(ui_support PRIVATE <QTest> <QtWidgets> <random> <thread>)
  add_tests(ui ui_support worker tools files foreign safety memory views drawing window campaign pieces moves guards designer tester watching export)

  add_executable(screenshots screenshots/main.cpp)
  target_link_libraries(screenshots PRIVATE ui_support)
  target_precompile_headers(screenshots REUSE_FROM ui_support)
  if(DUNZOU_BENCHMARKS)
    add_subdirectory(benchmarks)
  endif()
endif()
