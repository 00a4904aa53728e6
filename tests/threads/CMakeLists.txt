# `scripts/test --threads` builds this folder alone, so it uses no more than the core and the arena.
find_package(Threads REQUIRED)
skirmish_test_folder(skirmish_arena bots_test_helpers Threads::Threads)

add_custom_target(threads_tests)
add_dependencies(threads_tests test_threads_matches test_threads_ray_sources)
