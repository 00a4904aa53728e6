#!/bin/sh
# The committed binding is what the headers give today.
set -eu
root=$(dirname -- "$0")/../..

"$root/scripts/update-bindings" --check

version=$(jq --raw-output .version "$root/integrations/unity/package.json")
if ! grep -qF "#define SK_VERSION \"$version\"" "$root/include/skirmish/base.h"; then
    echo "integrations/unity/package.json says $version, which is not SK_VERSION" >&2
    exit 1
fi
