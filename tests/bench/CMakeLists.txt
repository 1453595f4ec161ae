find_package(benchmark REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(hexfleet_bench ${sources})
target_link_libraries(hexfleet_bench PRIVATE hexfleet_window benchmark::benchmark)
target_compile_definitions(hexfleet_bench PRIVATE
  QT_NO_KEYWORDS HEXFLEET_PROGRAM="$<TARGET_FILE:hexfleet>")
hexfleet_compile_options(hexfleet_bench)
