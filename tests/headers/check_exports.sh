#!/usr/bin/env bash
# Checks that the shared library exports only the sk_ functions that the headers declare.
# Usage: check_exports.sh INCLUDE_FOLDER LIBRARY
set -euo pipefail

declared=$(cat "$1"/skirmish/*.h | tr '\n' ' ' | grep -oE 'SK_API [a-z0-9_ *]+\(' |
    grep -oE 'sk_[a-z0-9_]+\($' | tr -d '(' | sort)
exported=$(nm --dynamic --defined-only --format=just-symbols "$2" | sort)

! comm -13 <(echo "$declared") <(echo "$exported") | sed 's/^/exported, but not declared: /' | grep .
