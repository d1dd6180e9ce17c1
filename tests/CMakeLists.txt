find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(test_support STATIC support/reference.cpp)
target_link_libraries(test_support PUBLIC dunzou::judge Qt6::Test)
target_compile_definitions(test_support PUBLIC TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
                                               DUNZOU_CLI="$<TARGET_FILE:dunzou-cli>")
target_precompile_headers(test_support PRIVATE <QTest> <QtCore> <algorithm> <random>)

# One executable for each DIRECTORY/NAME_test.cpp, linked to SUPPORT and sharing its precompiled header.
function(add_tests directory support)
  foreach(name IN LISTS ARGN)
    add_executable(${name}_test ${directory}/${name}_test.cpp)
    target_link_libraries(${name}_test PRIVATE ${support})
    target_precompile_headers(${name}_test REUSE_FROM ${support})
    add_test(NAME ${directory}/${name} COMMAND ${name}_test)
    set_tests_properties(${directory}/${name} PROPERTIES TIMEOUT 900 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
  endforeach()
endfunction()

add_tests(solver test_support search analysis reading formats)
add_tests(cli test_support solve)
