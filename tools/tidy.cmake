# Adds a target, NAME, that runs clang-tidy on each source of TARGET whose object has changed.
function(occam_tidy name target)
  find_program(CLANG_TIDY clang-tidy)
  if(NOT CLANG_TIDY)
    return()
  endif()
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    file(RELATIVE_PATH relative ${CMAKE_CURRENT_SOURCE_DIR} ${source})
    set(object ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/${relative}.o)
    add_custom_command(
      OUTPUT ${object}.tidy
      COMMAND ${CLANG_TIDY} --quiet -p ${CMAKE_BINARY_DIR} ${ARGN} ${source}
      COMMAND ${CMAKE_COMMAND} -E touch ${object}.tidy
      DEPENDS ${object} ${PROJECT_SOURCE_DIR}/.clang-tidy
      COMMENT "clang-tidy ${relative}"
      VERBATIM)
    list(APPEND stamps ${object}.tidy)
  endforeach()
  add_custom_target(${name} DEPENDS ${stamps})
endfunction()
