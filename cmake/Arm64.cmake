# A toolchain file for Linux on ARM64, with Debian's gcc-aarch64-linux-gnu.

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)

set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)

# So that qemu-aarch64 runs a program without being told where ARM's C library is.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
