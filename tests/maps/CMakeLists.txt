# skirmish_test_maps: OpenArena's maps, for tests and benchmarks. They are GPL, so they are read
# where Debian installs them.

set(SKIRMISH_TEST_PACK "" CACHE FILEPATH "OpenArena's pak1-maps.pk3; found with dpkg when empty")

set(pack "${SKIRMISH_TEST_PACK}")
if(NOT pack)
    execute_process(COMMAND dpkg -L openarena-081-maps OUTPUT_VARIABLE installed ERROR_QUIET)
    string(REGEX MATCH "[^\n]*/pak1-maps\\.pk3" pack "${installed}")
endif()
if(NOT EXISTS "${pack}")
    message(WARNING "Tests on real maps will fail: install openarena-081-maps, or set "
                    "SKIRMISH_TEST_PACK to a pak1-maps.pk3")
endif()

add_library(skirmish_test_maps STATIC maps.c baked_maps.c)
skirmish_configure(skirmish_test_maps)
target_compile_definitions(skirmish_test_maps PRIVATE TEST_PACK="${pack}")
target_link_libraries(skirmish_test_maps PUBLIC skirmish::kit skirmish_test_support)
