# A toolchain file for Windows on x86-64, with Debian's gcc-mingw-w64-x86-64-win32.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)

set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
