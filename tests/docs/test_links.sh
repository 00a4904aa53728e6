#!/bin/sh
# Links in the docs lead somewhere, and so do mentions of the docs in the code.
# shellcheck source=tests/docs/pages.sh
. "$(dirname -- "$0")/pages.sh"

# anchors PAGE: as GitHub makes them from headings.
anchors() {
    query "$1" //_:heading 'normalize-space()' |
        tr '[:upper:] ' '[:lower:]-' | tr -cd '[:alnum:]_\n-'
}

follow_links() {
    query "$1" "//*[@destination][not(contains(@destination, '://'))]" @destination | sort -u >links

    while IFS='#' read -r path anchor; do
        target=$(realpath -m --relative-to="$root" "$root/$(dirname "$1")/${path:-${1##*/}}")
        if [ ! -e "$root/$target" ]; then
            echo "$1: there is no $path"
        elif [ -n "$anchor" ] && ! anchors "$target" | grep -qxF -- "$anchor"; then
            echo "$1: $target has no heading for #$anchor"
        fi
    done <links
}

every_link_leads_to_a_file_and_a_heading() {
    each_page follow_links
}

the_readme_links_to_every_page() {
    query README.md //_:link @destination >links
    for page in $pages; do
        [ "$page" = README.md ] || contains links "$page"
    done
}

# What was recorded for a release stays as it was.
the_code_names_only_pages_that_exist() {
    (cd "$root" && grep -rIoh --exclude-dir=compatibility 'docs/[a-z/-]*\.md' \
        app arena bench cmake examples include integrations kit scripts src tests web) >named
    sort -u named | while read -r page; do
        [ -f "$root/$page" ] || fail "the code names $page"
    done
}

run_tests every_link_leads_to_a_file_and_a_heading the_readme_links_to_every_page \
    the_code_names_only_pages_that_exist
