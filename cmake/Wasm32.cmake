# A toolchain file for WebAssembly, with Debian's clang, lld and wasi-libc. Programs are reactors:
# they have no main, and their host calls _initialize once before anything else.

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)

set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

# The default stack is 64 KiB. With the stack first, running past it traps.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-mexec-model=reactor -Wl,--stack-first,-z,stack-size=1048576")
