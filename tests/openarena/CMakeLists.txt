if(SKIRMISH_OPENARENA)
    add_library(foreign_game MODULE foreign/game.c)
    skirmish_configure(foreign_game)

    foreach(name server versus)
        skirmish_add_test(openarena_${name} sh ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.sh
            $<TARGET_FILE:skirmish_openarena> $<TARGET_FILE:foreign_game>)
    endforeach()
endif()
