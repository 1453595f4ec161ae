cmake_minimum_required(VERSION 3.22)
project(Outside LANGUAGES CXX)

find_package(Hexfleet 0.1 REQUIRED)
add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE Hexfleet::engine)
