#!/usr/bin/env bash
# Checks that the shared library exports the sk_ functions that the headers declare, and no more.
# Usage: check_exports.sh INCLUDE_FOLDER LIBRARY
set -euo pipefail

declared=$(cat "$1"/skirmish/*.h | tr '\n' ' ' | grep -oE 'SK_API [a-z0-9_ *]+\(' |
    grep -oE 'sk_[a-z0-9_]+\($' | tr -d '(' | sort)
exported=$(nm --dynamic --defined-only --format=just-symbols "$2" | sort)

diff --unchanged-line-format='' \
    --old-line-format='declared, but not exported: %L' \
    --new-line-format='exported, but not declared: %L' \
    <(echo "$declared") <(echo "$exported")
