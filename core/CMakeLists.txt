# Gives the target Occam::core. examples/cpp shows it in another project.
include(tools/targets.cmake)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_package(Eigen3 5 REQUIRED NO_MODULE NO_CMAKE_FIND_ROOT_PATH)
find_program(NODE node REQUIRED)

set(unicode_tables ${CMAKE_CURRENT_BINARY_DIR}/generated/unicode_tables.inc)
add_custom_command(
  OUTPUT ${unicode_tables}
  COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/tools/unicode-tables.js ${unicode_tables}
  DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/tools/unicode-tables.js)
set_source_files_properties(occam/text/unicode.cpp PROPERTIES OBJECT_DEPENDS ${unicode_tables})

add_library(occam_settings INTERFACE)
target_include_directories(occam_settings INTERFACE .)
target_compile_features(occam_settings INTERFACE cxx_std_20)
target_link_libraries(occam_settings INTERFACE Eigen3::Eigen)
target_compile_definitions(occam_settings INTERFACE EIGEN_NO_IO)
if(EMSCRIPTEN)
  # Eigen has no WASM back end: it vectorises through Emscripten's SSE headers.
  target_compile_options(occam_settings INTERFACE -msimd128 -msse4.2 -fwasm-exceptions -fno-rtti)
endif()

# Every visitor downloads the module, so only the files that do the arithmetic are compiled for speed.
include(tiers.cmake)
file(GLOB_RECURSE all_sources CONFIGURE_DEPENDS occam/*.cpp)
list(TRANSFORM kernel_patterns REPLACE ".+" "occam/\\0.cpp")
list(TRANSFORM numeric_patterns REPLACE ".+" "occam/\\0.cpp")
file(GLOB kernel_sources ${kernel_patterns})
file(GLOB numeric_sources ${numeric_patterns})
list(REMOVE_ITEM numeric_sources ${kernel_sources})
set(directing_sources ${all_sources})
set(catalogue ${CMAKE_CURRENT_SOURCE_DIR}/occam/catalogue.cpp)
list(REMOVE_ITEM directing_sources ${kernel_sources} ${numeric_sources} ${catalogue})

# Everything but the catalogue, which decides what the linker keeps.
add_library(occam_families INTERFACE)
target_link_libraries(occam_families INTERFACE occam_settings)

# Fastest first: of a template compiled in several tiers, the linker keeps the first copy.
set(tiers kernel numeric directing)
set(levels -O3 -Os -Oz)
foreach(tier level IN ZIP_LISTS tiers levels)
  add_library(occam_${tier} OBJECT ${${tier}_sources})
  target_link_libraries(occam_${tier} PRIVATE occam_settings)
  target_include_directories(occam_${tier} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
  target_link_libraries(occam_families INTERFACE occam_${tier}
    "$<FILTER:$<TARGET_OBJECTS:occam_${tier}>,EXCLUDE,cmake_pch>")
  occam_precompile(occam_${tier})
  if(EMSCRIPTEN)
    target_compile_options(occam_${tier} PRIVATE ${level})
  elseif(OCCAM_TESTS)
    occam_tidy(occam_${tier})
  endif()
endforeach()

foreach(library occam_core occam_shipped occam_foundations)
  add_library(${library} STATIC ${catalogue})
  target_link_libraries(${library} PRIVATE occam_settings INTERFACE occam_families)
  if(EMSCRIPTEN)
    target_compile_options(${library} PRIVATE -Oz)
  endif()
endforeach()
target_compile_definitions(occam_shipped PRIVATE OCCAM_WITHOUT_HELP)
target_compile_definitions(occam_foundations PRIVATE OCCAM_WITHOUT_HELP OCCAM_FOUNDATIONS_ONLY)
set_target_properties(occam_shipped occam_foundations PROPERTIES EXCLUDE_FROM_ALL ON)
add_library(Occam::core ALIAS occam_core)
if(OCCAM_TESTS AND NOT EMSCRIPTEN)
  occam_tidy(occam_core)
endif()
