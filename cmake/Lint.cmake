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
    set(line "#include \"${source}\"\n")
    # Each program's entry point is given a name of its own.
    if(source MATCHES "(/main|_fuzzer)\\.cpp$")
      set(entry main)
      if(CMAKE_MATCH_1 STREQUAL "_fuzzer")
        set(entry LLVMFuzzerTestOneInput)
      endif()
      math(EXPR programs "${programs} + 1")
      set(line "#define ${entry} main${programs}\n${line}#undef ${entry}\n")
    endif()
    string(APPEND text "${line}")
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/lint/${name}.cpp CONTENT "${text}")
  target_sources(hexfleet_lint PRIVATE ${PROJECT_BINARY_DIR}/lint/${name}.cpp)
endfunction()

hexfleet_lint_file(engine engine tests/audit tests/support tests/engine tests/fuzz tests/soak)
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
