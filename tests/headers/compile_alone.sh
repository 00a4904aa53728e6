#!/usr/bin/env bash
# Compiles each public header by itself, as C and as C++, and refuses hidden padding.
# Usage: compile_alone.sh INCLUDE_FOLDER COMPILER [FLAG...]
set -euo pipefail

include=$1
shift

status=0
for header in "$include"/skirmish/*.h; do
    name=skirmish/${header##*/}
    for language in c c++; do
        # Twice, to try the include guard.
        if ! printf '#include <%s>\n' "$name" "$name" |
            "$@" -x "$language" -std="${language}17" -I "$include" -fsyntax-only \
                -Wall -Wextra -Wpedantic -Wpadded -Werror -; then
            echo "$name does not compile alone as ${language}17" >&2
            status=1
        fi
    done
done
exit "$status"
