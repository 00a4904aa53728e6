# CPack reads this each time it runs. It keeps out of the source archive what is not source, such
# as build trees, which may have any name and be newer than this one.

if(NOT CPACK_INSTALLED_DIRECTORIES)
    return()
endif()

function(leave_out folder pattern)
    string(REGEX REPLACE "[][(){}.*+?^$|\\]" "\\\\\\0" folder "${folder}")
    list(APPEND CPACK_IGNORE_FILES "^${folder}${pattern}(/|$)")
    set(CPACK_IGNORE_FILES "${CPACK_IGNORE_FILES}" PARENT_SCOPE)
endfunction()

set(root "${CPACK_SKIRMISH_SOURCE_FOLDER}")
set(CPACK_IGNORE_FILES "")
leave_out("${root}" "/(.*/)?(\\.git|\\.cache|node_modules|_CPack_Packages|compile_commands\\.json)")
leave_out("${root}" "/(build|build-[^/]*|skirmish[-_][0-9][^/]*)")

file(GLOB_RECURSE caches "${root}/CMakeCache.txt")
foreach(cache IN LISTS caches)
    cmake_path(GET cache PARENT_PATH tree)
    if(tree STREQUAL root)
        message(FATAL_ERROR "The sources are mixed with a build. Build in a folder of its own")
    endif()
    leave_out("${tree}" "")
endforeach()
