find_path(DETOUR_INCLUDE_DIR DetourNavMesh.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(DETOUR_LIBRARY Detour REQUIRED)

skirmish_test_folder(skirmish_test_maps ${DETOUR_LIBRARY})
target_include_directories(detour_test_helpers SYSTEM PRIVATE ${DETOUR_INCLUDE_DIR})
