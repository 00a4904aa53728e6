# skirmish_bench, which scripts/bench runs. It shares its maps and its peers with the tests.

pkg_check_modules(POPT REQUIRED IMPORTED_TARGET popt)
find_library(DETOUR_CROWD_LIBRARY DetourCrowd REQUIRED)

file(GLOB_RECURSE bench_sources CONFIGURE_DEPENDS *.c *.cpp)

add_executable(skirmish_bench ${bench_sources})
skirmish_configure(skirmish_bench)
target_include_directories(skirmish_bench PRIVATE .)
target_include_directories(skirmish_bench SYSTEM PRIVATE ${DETOUR_INCLUDE_DIR})
target_link_libraries(skirmish_bench PRIVATE
    skirmish::app detour_test_helpers embree_test_helpers ${DETOUR_CROWD_LIBRARY}
    PkgConfig::POPT)
