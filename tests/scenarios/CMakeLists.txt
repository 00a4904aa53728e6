# Every scenario here and in content/scenarios is a test, which passes if its expectations are met.
if(NOT SKIRMISH_TOOLS)
    return()
endif()

file(GLOB scenarios CONFIGURE_DEPENDS *.yaml ${PROJECT_SOURCE_DIR}/content/scenarios/*.yaml)

# That one is long, and tests/field plays it.
list(FILTER scenarios EXCLUDE REGEX "/front-line\\.yaml$")

foreach(path ${scenarios})
    get_filename_component(name ${path} NAME_WE)
    skirmish_add_test(scenario_${name} skirmish_command run ${path})
endforeach()
