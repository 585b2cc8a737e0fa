# Compiles the sources of each folder as one unit, since most of a compiler's time goes into the headers that they
# share. So names in anonymous namespaces must differ within a folder.
function(gamelog_compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
  endforeach()
endfunction()

# gamelog_library(FOLDER [DEPENDENCY...]): the sources under the folder, as the target gamelog_NAME after its last part.
function(gamelog_library folder)
  cmake_path(GET folder FILENAME name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  # These belong to the programs, and to the public library.
  list(FILTER sources EXCLUDE REGEX "/(main|fmt_linked_in|match|scorecard)\\.cpp$")
  add_library(gamelog_${name} STATIC ${sources})
  target_include_directories(gamelog_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_compile_options(gamelog_${name} PRIVATE ${GAMELOG_WARNINGS})
  target_link_libraries(gamelog_${name} PUBLIC ${ARGN})
  gamelog_compile_by_folder(gamelog_${name})
endfunction()

# gamelog_generate(TARGET SOURCE SCRIPT INPUTS [DEFINITION...]): a source of the target that a script writes.
function(gamelog_generate target source script inputs)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${source}")
  set(script "${PROJECT_SOURCE_DIR}/cmake/${script}")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" ${ARGN} "-DOUTPUT=${output}" -P "${script}"
    DEPENDS ${inputs} "${script}"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
endfunction()

# gamelog_embed(TARGET FUNCTION FOLDER): defines gamelog::embedded::FUNCTION(), which lists the folder's files.
function(gamelog_embed target function folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*")
  gamelog_generate(${target} embedded_${function}.cpp Embed.cmake "${files}" "-DFOLDER=${folder}" "-DFUNCTION=${function}")
endfunction()

# gamelog_catalogues(TARGET FOLDER): defines gamelog::languages(), from the folder's .po files.
function(gamelog_catalogues target folder)
  file(GLOB files CONFIGURE_DEPENDS "${folder}/*.po")
  gamelog_generate(${target} catalogues.cpp Catalogues.cmake "${files}" "-DFOLDER=${folder}" "-DMSGFMT=${MSGFMT}")
endfunction()

# gamelog_program(NAME SOURCE [DEPENDENCY...])
function(gamelog_program name source)
  add_executable(${name} ${source})
  target_compile_options(${name} PRIVATE ${GAMELOG_WARNINGS})
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()
