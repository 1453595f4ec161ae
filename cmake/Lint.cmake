# clang-tidy spends most of its time in the standard and Qt headers, once for each file that it is
# given. So it is given two, lint/engine.cpp and lint/app.cpp, which between them include every
# source. Their target is never built; it is here to put them in compile_commands.json.
add_library(hexfleet_lint OBJECT EXCLUDE_FROM_ALL)

function(hexfleet_lint_file name)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/\\1/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set(text "")
  set(programs 0)
  foreach(source IN LISTS sources)
    if(source MATCHES "/main\\.cpp$")
      math(EXPR programs "${programs} + 1")
      string(APPEND text "#define main main${programs}\n#include \"${source}\"\n#undef main\n")
    else()
      string(APPEND text "#include \"${source}\"\n")
    endif()
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/lint/${name}.cpp CONTENT "${text}")
  target_sources(hexfleet_lint PRIVATE ${PROJECT_BINARY_DIR}/lint/${name}.cpp)
endfunction()

hexfleet_lint_file(engine engine tests/support tests/engine)
hexfleet_lint_file(app app tests/app tests/bench)

set_target_properties(hexfleet_lint PROPERTIES UNITY_BUILD OFF)
hexfleet_compile_options(hexfleet_lint)
foreach(target hexfleet_io hexfleet_render hexfleet_window hexfleet engine_tests app_tests)
  target_include_directories(hexfleet_lint PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
  target_compile_definitions(hexfleet_lint PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
endforeach()
# The code that moc writes for the tests is Qt's, not ours.
target_include_directories(hexfleet_lint SYSTEM PRIVATE
  ${PROJECT_BINARY_DIR}/tests/engine_tests_autogen/include
  ${PROJECT_BINARY_DIR}/tests/app_tests_autogen/include)
