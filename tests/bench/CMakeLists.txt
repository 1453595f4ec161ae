find_package(benchmark REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(hexfleet_bench ${sources})
target_link_libraries(hexfleet_bench PRIVATE hexfleet_window benchmark::benchmark)
target_compile_definitions(hexfleet_bench PRIVATE
  QT_NO_KEYWORDS HEXFLEET_PROGRAM="$<TARGET_FILE:hexfleet>")

add_executable(hexfleet_fit fit/main.cpp)
target_link_libraries(hexfleet_fit PRIVATE hexfleet_engine)

foreach(target hexfleet_bench hexfleet_fit)
  target_compile_definitions(${target} PRIVATE HEXFLEET_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
  hexfleet_compile_options(${target})
endforeach()
