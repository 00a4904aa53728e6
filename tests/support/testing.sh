# shellcheck shell=sh
# What every shell test includes. A test runs in an empty folder that is removed afterwards.
set -eu

scratch=$(mktemp -d "${TMPDIR:-/tmp}/skirmish test.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    printf 'FAILED: %s\n' "$*" >&2
    exit 1
}

# exits STATUS COMMAND...: runs it, and keeps what it wrote in the files `out` and `err`.
exits() {
    expected_status=$1
    shift
    actual_status=0
    "$@" >out 2>err || actual_status=$?
    [ "$actual_status" -eq "$expected_status" ] ||
        fail "'$*' gave status $actual_status, not $expected_status: $(cat out err)"
}

# contains FILE TEXT
contains() {
    grep -qF -- "$2" "$1" || fail "'$2' is not in $1: $(cat "$1")"
}

# lacks FILE TEXT
lacks() {
    ! grep -qF -- "$2" "$1" || fail "'$2' is in $1: $(cat "$1")"
}

is_empty() {
    [ ! -s "$1" ] || fail "$1 is not empty: $(cat "$1")"
}

# holds FILTER: `out` is one JSON value, for which a jq filter is true.
holds() {
    jq -e --slurp "length == 1 and (.[0] | $1)" out >/dev/null || fail "not $1: $(cat out)"
}

# lines_hold FILE FILTER: a jq filter is true for the array of a file's JSON lines.
lines_hold() {
    jq -e --slurp "$2" "$1" >/dev/null || fail "in $1, not $2"
}

# refuses TEXT COMMAND...: it gives status 2, no result, and a message with TEXT in it.
refuses() {
    expected_text=$1
    shift
    exits 2 "$@"
    contains err "$expected_text"
    is_empty out
}

# run_tests FUNCTION...: runs each in a folder of its own.
run_tests() {
    for test_name; do
        echo "$test_name"
        mkdir "$scratch/$test_name"
        cd "$scratch/$test_name"
        "$test_name"
    done
}
