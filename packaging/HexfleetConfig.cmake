include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(tomlplusplus 3.3)
include(${CMAKE_CURRENT_LIST_DIR}/HexfleetTargets.cmake)
