cmake_minimum_required(VERSION 3.25)
project(Game LANGUAGES CXX)

find_package(Dunzou 1.0 REQUIRED)
add_executable(game main.cpp)
target_link_libraries(game PRIVATE dunzou::solver)
