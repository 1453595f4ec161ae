# Everything is instrumented, and the first finding ends the program. The library's assertions catch
# an index that is out of range but still inside its allocation.
set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
add_compile_options(${sanitizers} -fno-omit-frame-pointer)
add_compile_definitions(_GLIBCXX_ASSERTIONS HEXFLEET_SANITIZED)
add_link_options(${sanitizers})
if(HEXFLEET_FUZZERS)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
