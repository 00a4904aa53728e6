# Finds the names that each file declares, and the tokens that only look like them.
#
#   declared[owner, key]   "private" (static, a type, a constant, a macro), "linked" or "mentioned"
#   declarer[key, i]       each such owner, up to declarer_count[key]
#   is_fixed[n]            a token that keeps its spelling: a member, or a macro's parameter

BEGIN {
    # Arguments that name a member or a part of a name. Macros that pass theirs on join the list.
    takes_fixed["offsetof", 2] = 1

    makes_private["static"] = makes_private["typedef"] = 1
    is_attribute["__attribute__"] = is_attribute["__declspec"] = is_attribute["_Alignas"] = 1
    is_attribute["_Static_assert"] = 1
}

function is_tag(at) {
    return text[at - 1] ~ /^(struct|union|enum)$/
}

# Tags are apart from other names.
function key_of(at) {
    return (is_tag(at) ? "tag " : "") text[at]
}

function declare(owner, key, kind) {
    if (!((owner, key) in declared)) {
        declarer[key, ++declarer_count[key]] = owner
        declared[owner, key] = kind
    } else if (kind == "private") {
        declared[owner, key] = kind
    }
}

function is_macro(name, owner) {
    return (owner, name) in defines || name in is_header_macro
}

# What the bracket at `at` opens: "struct", "enum", or else the bracket itself.
function bracket_kind(at,    keyword) {
    keyword = is_tag(at - 1) ? text[at - 2] : text[at - 1]
    if (text[at] != "{" || keyword !~ /^(struct|union|enum)$/) {
        return text[at]
    }
    return keyword == "enum" ? "enum" : "struct"
}

function follow_brackets(at) {
    if (text[at] ~ /^[[({]$/) {
        bracket[++depth] = bracket_kind(at)
        callee[depth] = text[at - 1]
        argument[depth] = 1
    } else if (text[at] ~ /^[])}]$/) {
        depth--
    } else if (text[at] == ",") {
        argument[depth]++
    }
}

# Whether it is the `name` of `(*name)` or `(*const name)`.
function is_pointer_in_brackets(at,    star) {
    star = text[at - 1] == "const" ? at - 2 : at - 1
    return text[star - 1] == "(" && text[star] == "*" && text[at + 1] ~ /^[[)]$/
}

function is_member(at) {
    if (text[at - 1] == "." || text[at - 1] == "->") {
        return 1
    }
    if (bracket[depth] == "struct") {
        return text[at + 1] ~ /^[[;,:]$/
    }
    if (bracket[depth - 1] == "struct" && is_pointer_in_brackets(at)) {
        return text[at + 2] ~ /^[[(]$/
    }
    return bracket[depth] == "(" && text[at - 1] ~ /^[(,]$/ &&
        (callee[depth], argument[depth]) in takes_fixed
}

function must_stay(at) {
    return is_member(at) || text[at - 1] == "##" || text[at + 1] == "##"
}

function study_macro(at, end, owner,    name, places, count, outer_depth) {
    name = text[at++]
    declare(owner, name, "private")
    defines[owner, name] = 1
    if (!is_source(owner)) {
        is_header_macro[name] = 1
    }
    delete makes_private[name]

    if (text[at] == "(" && gap[at] == "") {
        for (; text[at] != ")"; at++) {
            if (is_name(text[at])) {
                places[text[at]] = ++count
                is_fixed[at] = 1
                delete takes_fixed[name, count]
            }
        }
        at++
    }

    outer_depth = depth
    bracket[++depth] = "#"
    for (; at < end; at++) {
        follow_brackets(at)
        if (text[at] in places) {
            is_fixed[at] = 1
            if (must_stay(at)) {
                takes_fixed[name, places[text[at]]] = 1
            }
        } else if (is_name(text[at]) && must_stay(at)) {
            is_fixed[at] = 1
        } else if (text[at] == "static") {
            makes_private[name] = 1
        }
    }
    depth = outer_depth
}

# Whether a declaration at the top of a file gives this name a meaning.
function is_declared(at, owner) {
    if (is_macro(text[at], owner) || text[at] in is_attribute) {
        return 0
    }
    if (depth == 0) {
        return text[at + 1] ~ /^[[(=;,]$/ && !(text[at + 1] == "(" && text[at + 2] == "*")
    }
    return depth == 1 && bracket[depth] == "(" && is_pointer_in_brackets(at)
}

function study_name(at, owner,    name) {
    name = text[at]
    if (is_tag(at)) {
        declare(owner, key_of(at), text[at + 1] == "{" ? "private" : "mentioned")
    } else if (must_stay(at)) {
        is_fixed[at] = 1
    } else if (bracket[depth] == "enum" && text[at - 1] ~ /^[{,]$/) {
        declare(owner, name, is_macro(name, owner) ? "mentioned" : "private")
    } else if (depth == 0 && name in makes_private) {
        is_declaring_private = 1
    } else if (!is_initialising && !is_in_function && is_declared(at, owner)) {
        declare(owner, name, is_declaring_private ? "private" : "linked")
    }
}

# Tells where a declaration at the top of a file, and its initial value or body, begin and end.
function follow_declaration(at) {
    if (depth > 0) {
        return
    }
    is_in_function = text[at] == "{" && text[at - 1] == ")" && !is_initialising

    if (text[at] == "=" || text[at] == ",") {
        is_initialising = text[at] == "="
    } else if (text[at] == ";" || is_in_function) {
        is_declaring_private = is_initialising = 0
    }
}

function study_token(at, owner) {
    follow_declaration(at)
    follow_brackets(at)
    if (is_name(text[at])) {
        study_name(at, owner)
    }
}
