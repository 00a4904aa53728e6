# shellcheck shell=sh
# What the tests of the docs include. Pages are parsed as GitHub parses them.
root=$(CDPATH="" cd -- "$(dirname -- "$0")/../.." && pwd)
# shellcheck source=tests/support/testing.sh
. "$root/tests/support/testing.sh"

pages=$(cd "$root" && find README.md docs -name '*.md' | sort)
mkdir "$scratch/trees"

# query PAGE XPATH VALUE: a line with VALUE for each node of the page that XPATH finds.
query() {
    tree=$scratch/trees/$1.xml
    if [ ! -f "$tree" ]; then
        mkdir -p "${tree%/*}"
        cmark-gfm --extension table --sourcepos --to xml "$root/$1" | sed '/^<!DOCTYPE/d' >"$tree"
    fi

    # Status 1 means that nothing was found.
    xmlstarlet select --text --template --match "$2" --value-of "$3" --nl "$tree" || [ "$?" -eq 1 ]
}

# block_lines PAGE LANGUAGE: the line at which each block of code in that language opens.
block_lines() {
    query "$1" "//_:code_block[@info = '$2']" "substring-before(@sourcepos, ':')"
}

# block PAGE LINE
block() {
    query "$1" "//_:code_block[starts-with(@sourcepos, '$2:')]" .
}

# yaml_name PAGE LINE: the name of a file that a block gives in its first line, as "# yard.yaml".
yaml_name() {
    block "$1" "$2" | sed -n '1s/^# \([a-z.]*\.yaml\)$/\1/p'
}

# each_page FUNCTION: calls it with every page, in a folder of its own. It prints what is wrong.
each_page() {
    for page in $pages; do
        mkdir -p "$page"
        (cd "$page" && "$1" "$page") >>faults || echo "$page: $1 failed" >>faults
    done
    is_empty faults
}
