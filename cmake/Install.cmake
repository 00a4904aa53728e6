# What `cmake --install` puts where, in the components core, kit, command and docs. No installed
# file knows the prefix, so it can be chosen late, and the tree can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(templates ${PROJECT_SOURCE_DIR}/packaging)
set(filled ${PROJECT_BINARY_DIR}/packaging)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/skirmish)

function(install_libraries component headers)
    install(TARGETS ${ARGN} EXPORT skirmish-${component}
        RUNTIME COMPONENT ${component}
        LIBRARY COMPONENT ${component}
        ARCHIVE COMPONENT ${component}
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(DIRECTORY ${headers}/skirmish TYPE INCLUDE COMPONENT ${component}
        FILES_MATCHING PATTERN *.h)
    install(EXPORT skirmish-${component} FILE ${component}-targets.cmake NAMESPACE skirmish::
        DESTINATION ${package_folder} COMPONENT ${component})
endfunction()

function(install_pkg_config component name)
    set(folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY ${folder} OUTPUT_VARIABLE up)

    # A folder that is given in full stays where it is, whatever the prefix.
    set(prefix "\${pcfiledir}/${up}")
    if(IS_ABSOLUTE ${CMAKE_INSTALL_LIBDIR})
        set(prefix ${CMAKE_INSTALL_PREFIX})
    endif()
    cmake_path(APPEND libdir "\${prefix}" ${CMAKE_INSTALL_LIBDIR})
    cmake_path(APPEND includedir "\${prefix}" ${CMAKE_INSTALL_INCLUDEDIR})

    configure_file(${templates}/${name}.pc.in ${filled}/${name}.pc @ONLY)
    install(FILES ${filled}/${name}.pc
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT ${component})
endfunction()

function(install_core)
    if(TARGET skirmish_shared)
        install_libraries(core ${PROJECT_SOURCE_DIR}/include skirmish skirmish_shared)
    else()
        install_libraries(core ${PROJECT_SOURCE_DIR}/include skirmish)
    endif()

    if(UNIX)
        set(maths_flag -lm)
    endif()
    install_pkg_config(core skirmish)

    write_basic_package_version_file(${filled}/skirmish-config-version.cmake
        COMPATIBILITY SameMajorVersion)
    install(FILES ${templates}/skirmish-config.cmake ${filled}/skirmish-config-version.cmake
        DESTINATION ${package_folder} COMPONENT core)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT core)
endfunction()

function(install_kit)
    install_libraries(kit ${PROJECT_SOURCE_DIR}/kit/include skirmish_kit)

    # One file of the kit is C++, and a game in C does not link that runtime by itself.
    set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
    list(FILTER runtime INCLUDE REGEX "c\\+\\+")
    list(TRANSFORM runtime PREPEND -l)
    list(JOIN runtime " " runtime_flags)
    list(JOIN SKIRMISH_KIT_MODULES " " modules)

    install_pkg_config(kit skirmish-kit)
    configure_file(${templates}/kit.cmake.in ${filled}/kit.cmake @ONLY)
    install(FILES ${filled}/kit.cmake DESTINATION ${package_folder} COMPONENT kit)
endfunction()

function(install_command)
    install(TARGETS skirmish_command COMPONENT command)

    # The browser's pages, which are in the command, hold these packages.
    foreach(package three fzstd)
        install(FILES ${PROJECT_SOURCE_DIR}/node_modules/${package}/LICENSE
            RENAME LICENSE.${package} DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT command)
    endforeach()

    if(NOT TARGET skirmish_manual)
        return()
    endif()
    set(manual ${PROJECT_BINARY_DIR}/manual)
    set(data ${CMAKE_INSTALL_DATADIR})
    install(FILES ${manual}/skirmish.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT command)
    install(FILES ${manual}/skirmish.bash RENAME skirmish
        DESTINATION ${data}/bash-completion/completions COMPONENT command)
    install(FILES ${manual}/skirmish.zsh RENAME _skirmish
        DESTINATION ${data}/zsh/site-functions COMPONENT command)
    install(FILES ${manual}/skirmish.fish
        DESTINATION ${data}/fish/vendor_completions.d COMPONENT command)
endfunction()

# They keep their places, so that the links between them hold.
function(install_docs)
    set(root ${PROJECT_SOURCE_DIR})
    install(FILES ${root}/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT docs)
    install(DIRECTORY ${root}/docs ${root}/examples ${root}/content
        DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT docs PATTERN CMakeLists.txt EXCLUDE)
endfunction()

install_core()
install_docs()
if(SKIRMISH_TOOLS)
    install_kit()
    install_command()
endif()
