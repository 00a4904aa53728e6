# Reads the names of files, one a line, and prints them as one, with the project's headers in the
# place of each first #include. `writing` is "header" or "source".
#
#   sees[owner, other]   the owner is the other, or includes it, perhaps through others

NF {
    files[++file_count] = $0
}

END {
    for (number = 1; number <= file_count; number++) {
        if (!read_tokens(files[number])) {
            stop("cannot read " files[number])
        }
        study_file(files[number], files[number])
    }
    for (key in declarer_count) {
        choose_prefixes(key)
    }
    for (number = 1; number <= file_count; number++) {
        write_file(files[number], files[number])
    }
}

function is_source(path) {
    return path ~ /\.c$/
}

function is_public(path) {
    return path ~ /^include\//
}

function has_guard(path,    at) {
    at = first_token[path]
    return text[at] text[at + 1] == "#ifndef" && text[at + 2] == text[at + 6]
}

# A header with no guard is a piece of the file that includes it.
function owner_of(path, includer) {
    return has_guard(path) ? path : includer
}

# The project's file that the directive at `at` includes, or "".
function included_file(at, includer,    name, folder) {
    if (text[at + 1] != "include") {
        return ""
    }
    for (at += 2; text[at] != ""; at++) {
        name = name text[at]
    }

    if (name ~ /^<skirmish\//) {
        folder = "include"
    } else if (name ~ /^"/) {
        folder = includer
        sub(/\/[^\/]*$/, "", folder)
    } else {
        return ""
    }

    name = substr(name, 2, length(name) - 2)
    if (read_tokens(folder "/" name)) {
        return folder "/" name
    }
    if (!read_tokens("src/" name)) {
        stop(includer ": cannot find " name)
    }
    return "src/" name
}

function see(owner, other,    place) {
    if ((owner, other) in sees) {
        return
    }
    sees[owner, other] = 1
    seen[owner, ++seen_count[owner]] = other
    for (place = 1; place <= seen_count[other]; place++) {
        see(owner, seen[other, place])
    }
}

function study_file(path, owner,    at, included) {
    if (path == owner && is_studied[path]++) {
        return
    }
    see(owner, owner)

    for (at = first_token[path]; at < last_token[path]; at++) {
        if (text[at] != "#") {
            study_token(at, owner)
            continue
        }

        included = included_file(at, path)
        if (included != "") {
            study_file(included, owner_of(included, owner))
            see(owner, owner_of(included, owner))
        } else if (text[at + 1] == "define") {
            study_macro(at + 2, directive_end(at), owner)
        }
        at = directive_end(at)
    }
}

function write_included(path, owner) {
    if (path in is_written || path in is_being_written ||
        (writing == "source" && is_public(path))) {
        return
    }

    # Under an #if it may be skipped, so the next #include needs it again.
    if (path == owner && open_conditions == 0) {
        is_written[path] = 1
    }
    write_file(path, owner)
}

function follow_directive(at, path) {
    is_fixed[at + 1] = 1
    if (text[at + 1] ~ /^if/) {
        open_conditions += !(at == first_token[path] && has_guard(path))
    } else if (text[at + 1] == "endif") {
        open_conditions -= !(directive_end(at) + 1 == last_token[path] && has_guard(path))
    } else if (text[at + 1] ~ /^(include|pragma)$/) {
        for (; text[at] != ""; at++) {
            is_fixed[at] = 1
        }
    }
}

function write_file(path, owner,    at, included) {
    is_being_written[path] = 1
    printf "\n/* ---- %s ---- */\n\n", path

    for (at = first_token[path]; at <= last_token[path]; at++) {
        printf "%s", gap[at]
        included = text[at] == "#" ? included_file(at, path) : ""
        if (included != "") {
            write_included(included, owner_of(included, owner))
            at = directive_end(at)
            continue
        }

        if (text[at] == "#") {
            follow_directive(at, path)
        }
        printf "%s", spelling(at, owner)
    }
    delete is_being_written[path]
}
