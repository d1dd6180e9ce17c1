find_package(benchmark REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

foreach(problem 3442 1026)
  add_executable(textbook_${problem} textbook_${problem}.cpp)
  target_compile_options(textbook_${problem} PRIVATE -O2)
endforeach()

add_executable(benchmarks editor.cpp main.cpp peers.cpp processes.cpp searches.cpp workloads.cpp)
target_link_libraries(benchmarks PRIVATE ui_support benchmark::benchmark)
target_compile_definitions(benchmarks PRIVATE TEXTBOOK_3442="$<TARGET_FILE:textbook_3442>"
                                              TEXTBOOK_1026="$<TARGET_FILE:textbook_1026>")
add_dependencies(benchmarks dunzou-cli textbook_3442 textbook_1026)

# The peers are optional. LEMON 1.3 does not compile as C++20.
find_library(LEMON_LIBRARY lemon)
find_path(LEMON_INCLUDE lemon/dijkstra.h)
find_path(BOOST_INCLUDE boost/graph/dijkstra_shortest_paths.hpp)
if(LEMON_LIBRARY AND LEMON_INCLUDE AND BOOST_INCLUDE)
  add_library(peer_searches STATIC peer_searches.cpp)
  set_target_properties(peer_searches PROPERTIES CXX_STANDARD 17)
  target_include_directories(peer_searches PRIVATE ${PROJECT_SOURCE_DIR})
  target_include_directories(peer_searches SYSTEM PRIVATE ${LEMON_INCLUDE} ${BOOST_INCLUDE})
  target_link_libraries(peer_searches PRIVATE ${LEMON_LIBRARY})
  target_compile_definitions(peer_searches INTERFACE HAS_PEERS)
  target_link_libraries(benchmarks PRIVATE peer_searches)
endif()
