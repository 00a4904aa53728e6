# shellcheck shell=sh
# What the scripts share. The caller has set `root` to the project's folder.
: "${root:?}"

processors=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

# configure_project SOURCES FOLDER [CMAKE_OPTION...]
# Set SKIRMISH_WERROR=ON in the environment to treat warnings as errors.
configure_project() {
    project=$1
    folder=$2
    shift 2
    if command -v ninja >/dev/null; then
        export CMAKE_GENERATOR="${CMAKE_GENERATOR:-Ninja}"
    fi
    cmake -S "$project" -B "$folder" --log-level=WARNING \
        -DSKIRMISH_WERROR="${SKIRMISH_WERROR:-OFF}" "$@" >&2
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
    configure_project "$root" "$@"
}

# compile FOLDER [CMAKE_BUILD_OPTION...]
compile() {
    folder=$1
    shift
    cmake --build "$folder" --parallel "$processors" "$@" >&2
}

# Lists the project's C and C++ files, relative to its folder. Those that a release froze stay out.
list_sources() (
    cd "$root" || exit
    find . \( -path './build*' -o -path './.*' -o -name node_modules \
        -o -path './tests/compatibility/*/frozen' \) -prune -o \
        -type f \( -name '*.c' -o -name '*.h' -o -name '*.cpp' -o -name '*.hpp' \) -print |
        sed 's|^\./||' | LC_ALL=C sort
)

# chosen_sources [FILE...]: those files, or with none all of list_sources.
chosen_sources() {
    if [ "$#" -gt 0 ]; then
        printf '%s\n' "$@"
    else
        list_sources
    fi
}
