# The bake cache is keyed by a hash of every source that shapes a baked level, so a changed baker
# never loads an old level. A change to one of them makes CMake run again.

file(GLOB baker_sources CONFIGURE_DEPENDS
    ${CMAKE_CURRENT_LIST_DIR}/*.[ch] ${CMAKE_CURRENT_LIST_DIR}/*.cpp
    ${PROJECT_SOURCE_DIR}/src/level/*.[ch] ${PROJECT_SOURCE_DIR}/src/base/*.[ch])
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${baker_sources})

set(baker_version ${PROJECT_VERSION})
foreach(source ${baker_sources})
    file(SHA1 ${source} source_hash)
    string(SHA1 baker_version ${baker_version}${source_hash})
endforeach()

set_property(SOURCE ${CMAKE_CURRENT_LIST_DIR}/cache.c APPEND PROPERTY
    COMPILE_DEFINITIONS SKK_BAKER_VERSION="${baker_version}")
