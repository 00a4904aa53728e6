# Each folder holds what a release offered and stored. scripts/record-release fills one, and after
# the release nothing in it changes.

if(NOT SKIRMISH_TOOLS OR NOT TARGET skirmish::shared)
    return()
endif()

# Builds a program of a release twice: as it was compiled then, and against today's headers.
function(add_old_program release source)
    get_filename_component(program ${source} NAME_WE)
    foreach(headers then today)
        set(target compatibility_${release}_${program}_${headers})
        add_executable(${target} ${source})
        target_link_libraries(${target} PRIVATE ${ARGN})
        set_target_properties(${target} PROPERTIES OUTPUT_NAME ${program}
            RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${release}/${headers})
    endforeach()

    # Its include guards keep today's headers out.
    set(frozen_header ${CMAKE_CURRENT_SOURCE_DIR}/${release}/frozen/skirmish.h)
    if(EXISTS ${frozen_header})
        target_compile_options(compatibility_${release}_${program}_then PRIVATE
            -include ${frozen_header})
    endif()
endfunction()

file(GLOB releases CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} [0-9]*)
foreach(release ${releases})
    file(GLOB examples CONFIGURE_DEPENDS ${release}/frozen/*.c)
    foreach(source ${examples})
        add_old_program(${release} ${source} skirmish::shared)
    endforeach()
    add_old_program(${release} ${release}/programs/write_files.c skirmish::kit)
    add_old_program(${release} ${release}/programs/read_files.c skirmish::kit)

    skirmish_add_test(compatibility_${release} sh ${CMAKE_CURRENT_SOURCE_DIR}/check_release.sh
        $<TARGET_FILE:skirmish_command> ${CMAKE_CURRENT_SOURCE_DIR}/${release}
        ${CMAKE_CURRENT_BINARY_DIR}/${release})
endforeach()

skirmish_test_folder()
target_compile_definitions(test_compatibility_version PRIVATE PROJECT_VERSION="${PROJECT_VERSION}")
