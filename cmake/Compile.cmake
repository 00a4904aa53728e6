# Compiler settings that every target of the project shares.

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
    set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
endif()

if(SKIRMISH_SANITIZE)
    add_compile_options(-fsanitize=${SKIRMISH_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${SKIRMISH_SANITIZE})
endif()

if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND NOT MSVC)
    include(CheckSymbolExists)
    check_symbol_exists(__i386__ "" SKIRMISH_IS_X86_32)
endif()

function(skirmish_configure target)
    # Files reuse each other's private names, so a game's unity build must leave them apart.
    set_target_properties(${target} PROPERTIES
        C_STANDARD 17 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF
        C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden
        POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)

    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /fp:precise
            $<$<C_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
        return()
    endif()

    # A game's own flags reach a subproject, and many games turn fast maths on. Clang warns as
    # that is undone, unless contraction is off already.
    if(NOT skirmish_IS_TOP_LEVEL OR CMAKE_C_FLAGS MATCHES "fast")
        target_compile_options(${target} PRIVATE "SHELL:-ffp-contract=off -fno-fast-math")
    endif()

    # The default on 32-bit x86 is the x87, which keeps more digits than a float has.
    if(SKIRMISH_IS_X86_32)
        target_compile_options(${target} PRIVATE -msse2 -mfpmath=sse)
    endif()

    # A fused multiply-add rounds differently, and only some processors have one. The other two
    # flags change no result, and let the compiler do without calls and branches.
    target_compile_options(${target} PRIVATE
        -ffp-contract=off -fno-math-errno -fno-trapping-math
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wvla
        $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes -Wmissing-prototypes>
        $<$<BOOL:${SKIRMISH_WERROR}>:-Werror>)

    # MinGW's isnan and its kin set this warning off for every double.
    if(MINGW)
        target_compile_options(${target} PRIVATE -Wno-float-conversion)
    endif()
endfunction()
