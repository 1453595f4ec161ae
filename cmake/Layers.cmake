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
    # Without this, position-independent code keeps GCC from inlining ordinary functions.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  endif()
endfunction()

# Makes the static library hexfleet_<folder> or hexfleet_<NAMED> from a folder. Its headers are
# included as "<prefix>/<folder>/...", through forwarding headers that only the targets which link
# to it can see. So an include that goes against the layers does not compile.
function(hexfleet_layer prefix folder)
  cmake_parse_arguments(PARSE_ARGV 2 layer "" "NAMED" "USES;PRIVATE")
  if(NOT layer_NAMED)
    set(layer_NAMED ${folder})
  endif()
  set(target hexfleet_${layer_NAMED})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.h)
  set(visible ${PROJECT_BINARY_DIR}/include/${layer_NAMED})
  foreach(header IN LISTS headers)
    file(CONFIGURE OUTPUT ${visible}/${prefix}/${header}
      CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${header}\"\n")
  endforeach()
  add_library(${target} STATIC ${sources} ${headers})
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${visible}>)
  target_link_libraries(${target} PUBLIC ${layer_USES} PRIVATE ${layer_PRIVATE})
  hexfleet_compile_options(${target})
endfunction()
