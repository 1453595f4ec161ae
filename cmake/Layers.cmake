function(hexfleet_compile_options target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /utf-8 $<$<BOOL:${HEXFLEET_WERROR}>:/WX>)
  else()
    # Fused multiply-adds would let the computer players choose differently on other processors.
    # Designated initialisers leave fields to their defaults on purpose.
    target_compile_options(${target} PRIVATE
      -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wold-style-cast -Woverloaded-virtual
      -Wno-missing-field-initializers $<$<BOOL:${HEXFLEET_WERROR}>:-Werror>)
    # GCC 12 reports overlaps that cannot happen inside std::string's operator+ (its bug 105651).
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  endif()
endfunction()

# Makes the static library hexfleet_<folder> from the sources in a folder. Its headers are included
# as "<prefix>/<folder>/...", through forwarding headers that only the targets which link to it can
# see. So an include that goes against the layers does not compile.
function(hexfleet_layer prefix folder)
  cmake_parse_arguments(PARSE_ARGV 2 layer "" "" "USES;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.h)
  set(visible ${PROJECT_BINARY_DIR}/include/${folder})
  foreach(header IN LISTS headers)
    file(CONFIGURE OUTPUT ${visible}/${prefix}/${header}
      CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${header}\"\n")
  endforeach()
  add_library(hexfleet_${folder} STATIC ${sources} ${headers})
  target_include_directories(hexfleet_${folder} PUBLIC ${visible})
  target_link_libraries(hexfleet_${folder} PUBLIC ${layer_USES} PRIVATE ${layer_PRIVATE})
  hexfleet_compile_options(hexfleet_${folder})
endfunction()
