find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport Concurrent LinguistTools)
add_compile_definitions(QT_NO_KEYWORDS QT_NO_CAST_TO_ASCII)

hexfleet_layer(app text USES hexfleet_engine Qt6::Core)
hexfleet_layer(app files USES Qt6::Core)
hexfleet_layer(app render USES hexfleet_text Qt6::Gui PRIVATE Qt6::Svg)
hexfleet_layer(app print USES hexfleet_render hexfleet_files PRIVATE Qt6::Svg)
hexfleet_layer(app board USES hexfleet_render Qt6::Widgets)
hexfleet_layer(app widgets USES hexfleet_render hexfleet_files Qt6::Widgets)
hexfleet_layer(app editor USES hexfleet_board hexfleet_widgets hexfleet_files)
hexfleet_layer(app lab NAMED lab_page USES hexfleet_board hexfleet_widgets hexfleet_print Qt6::Concurrent)
hexfleet_layer(app teach USES hexfleet_widgets PRIVATE Qt6::Svg)
hexfleet_layer(app window USES hexfleet_editor hexfleet_lab_page hexfleet_teach
  PRIVATE Qt6::Concurrent Qt6::PrintSupport)
hexfleet_layer(app cli USES hexfleet_print)
set_target_properties(hexfleet_board hexfleet_widgets hexfleet_editor hexfleet_lab_page hexfleet_teach
  hexfleet_window PROPERTIES AUTOMOC ON)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE art CONFIGURE_DEPENDS ${resources}/art/*.svg)
qt_add_resources(hexfleet_render art PREFIX / BASE ${resources} FILES ${art})

file(GLOB lessons CONFIGURE_DEPENDS ${resources}/lessons/*.toml)
qt_add_resources(hexfleet_teach lessons PREFIX / BASE ${resources} FILES ${lessons})
set(docs ${PROJECT_SOURCE_DIR}/docs)
file(GLOB_RECURSE rulebook CONFIGURE_DEPENDS ${docs}/*.md ${docs}/rules/*.svg)
qt_add_resources(hexfleet_teach rulebook PREFIX /docs BASE ${docs} FILES ${rulebook})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
qt_add_resources(hexfleet_text translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
  FILES ${compiled_translations})

include(${PROJECT_SOURCE_DIR}/cmake/Strings.cmake)

add_executable(hexfleet main.cpp)
target_link_libraries(hexfleet PRIVATE hexfleet_window hexfleet_cli)
target_compile_definitions(hexfleet PRIVATE HEXFLEET_VERSION="${PROJECT_VERSION}")
hexfleet_compile_options(hexfleet)
