# find_package(skirmish) gives the core: skirmish::skirmish (static) and skirmish::shared.
# With COMPONENTS kit it also gives skirmish::kit, and only then looks for other libraries.

include("${CMAKE_CURRENT_LIST_DIR}/core-targets.cmake")
set(skirmish_core_FOUND TRUE)

foreach(skirmish_component IN LISTS skirmish_FIND_COMPONENTS)
    set(skirmish_cause "it has no component ${skirmish_component}; there are core and kit")
    if(skirmish_component STREQUAL "kit")
        set(skirmish_cause "it was installed without the kit")
        include("${CMAKE_CURRENT_LIST_DIR}/kit.cmake" OPTIONAL)
    endif()

    if(skirmish_FIND_REQUIRED_${skirmish_component} AND NOT skirmish_${skirmish_component}_FOUND)
        set(skirmish_FOUND FALSE)
        set(skirmish_NOT_FOUND_MESSAGE "Skirmish is there, but ${skirmish_cause}.")
    endif()
endforeach()

unset(skirmish_cause)
unset(skirmish_component)
