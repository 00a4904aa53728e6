#!/bin/sh
# Builds the package as Unity would, an assembly at a time, and tests it under Mono.
#
# usage: test_mono.sh SHARED_LIBRARY C_COMPILER [--surface]
#
# With --surface it only prints the public members, for scripts/record-release.
set -eu
library=$1
compiler=$2
here=$(CDPATH="" cd -- "$(dirname -- "$0")" && pwd)
root=$here/../..
package=$root/integrations/unity

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

compile() {
    mcs -langversion:7.2 -warnaserror -optimize "$@"
}

# Most members need no comment (1591), but those that have one must be well formed.
compile_core() {
    compile -unsafe -target:library -out:Skirmish.Core.dll -doc:core.xml -nowarn:1591 \
        -recurse:"$package/Runtime/Core/*.cs" "$@"
}

compile_unity() {
    compile -target:library -out:Skirmish.Unity.dll -r:Skirmish.Core.dll,StandIns.dll \
        "$package"/Runtime/Unity/*.cs "$@"
}

with_library() {
    LD_LIBRARY_PATH=$(dirname -- "$library") "$@"
}

references=-r:Skirmish.Core.dll,Skirmish.Unity.dll,StandIns.dll
compile_core
compile -unsafe -target:library -out:StandIns.dll "$here"/stand_ins/*.cs
compile_unity
compile_unity -define:SKIRMISH_NAVIGATION,SKIRMISH_NAVIGATION_2
compile -unsafe -out:Tests.exe "$references" "$here"/*.cs "$here"/core/*.cs "$here"/unity/*.cs \
    "$package"/Samples~/*/*.cs

LC_ALL=C mono Tests.exe --surface | LC_ALL=C sort -u >surface.txt
if [ "${3:-}" = --surface ]; then
    cat surface.txt
    exit
fi

echo "== every member of every release"
cat "$root"/tests/compatibility/*/frozen/csharp.txt >released.txt
if grep -Fxv -f surface.txt released.txt; then
    echo "Those were released, and are gone." >&2
    exit 1
fi

echo "== behaviour"
with_library mono Tests.exe

echo "== every size and offset, against the C compiler's"
mono Tests.exe --layout >layout.c
"$compiler" -std=c17 -fsyntax-only -I"$root/include" layout.c
structs=$(cat "$root"/include/skirmish/*.h | grep -c '^typedef struct .* {')
test "$(grep -c '^_Static_assert(sizeof(sk_' layout.c)" -eq "$structs"

echo "== the manual's code"
awk '/^```/ { file = $0 == "```csharp" ? "manual" ++count ".cs" : ""; next } file { print >file }' \
    "$root/docs/csharp.md"
compile -out:Manual.exe "$references" manual*.cs
with_library mono Manual.exe >manual.txt
grep -q 'firing' manual.txt

echo "== as for iOS, with the core inside the program"
compile_core -define:UNITY_IOS
LD_PRELOAD=$library mono Tests.exe
