find_package(Eigen3 5 REQUIRED NO_MODULE NO_CMAKE_FIND_ROOT_PATH)
find_program(NODE node REQUIRED)

set(unicode_tables ${CMAKE_CURRENT_BINARY_DIR}/generated/unicode_tables.inc)
add_custom_command(
  OUTPUT ${unicode_tables}
  COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/tools/generate/unicode-tables.js ${unicode_tables}
  DEPENDS ${PROJECT_SOURCE_DIR}/tools/generate/unicode-tables.js)
set_source_files_properties(occam/text/unicode.cpp PROPERTIES OBJECT_DEPENDS ${unicode_tables})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS occam/*.cpp)
add_library(occam_core STATIC ${sources})
add_library(Occam::core ALIAS occam_core)
target_include_directories(occam_core PUBLIC . PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_compile_features(occam_core PUBLIC cxx_std_20)
target_link_libraries(occam_core PUBLIC Eigen3::Eigen)
target_compile_definitions(occam_core PUBLIC EIGEN_NO_IO)

if(EMSCRIPTEN)
  # Eigen has no WASM back end: it vectorises through Emscripten's SSE headers.
  target_compile_options(occam_core PUBLIC -msimd128 -msse4.2 -fwasm-exceptions)
  # These only direct other algorithms, so their size matters and their speed does not.
  file(GLOB directing CONFIGURE_DEPENDS occam/compose/*.cpp occam/selection/*.cpp)
  set_source_files_properties(${directing} PROPERTIES COMPILE_OPTIONS -Oz)
endif()
if(OCCAM_TESTS)
  occam_tidy(tidy_core occam_core)
endif()
