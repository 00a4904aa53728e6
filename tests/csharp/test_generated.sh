#!/bin/sh
# The committed binding is what the headers give today.
set -eu
exec "$(dirname -- "$0")/../../scripts/update-bindings" --check
