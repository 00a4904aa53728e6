# CPack runs this on the installed tree before it packs it. Debian wants a few files otherwise.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")

file(GLOB licences "${share}/doc/skirmish/LICENSE*")
foreach(licence IN LISTS licences)
    cmake_path(GET licence FILENAME name)
    file(READ "${licence}" text)
    file(APPEND "${share}/doc/skirmish/copyright" "${name}:\n\n${text}\n")
endforeach()
file(CHMOD "${share}/doc/skirmish/copyright"
    PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

if(EXISTS "${share}/man/man1/skirmish.1")
    execute_process(COMMAND gzip -9n "${share}/man/man1/skirmish.1" COMMAND_ERROR_IS_FATAL ANY)
    file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
endif()
