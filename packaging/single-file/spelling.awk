# Gives names a prefix, so that files which were compiled apart can be compiled as one: `step` in
# src/bot/legs.c becomes `bot_legs__step`.
#
# Files mean the same thing by a name if some source file sees both of them. They form a group,
# which is known by its first file. A group that is public, or that the linker sees, keeps the name.
# So does the only group, if it starts with a header.

function are_seen_together(one, other,    number) {
    if (is_source(one) || is_source(other)) {
        return (one, other) in sees || (other, one) in sees
    }
    for (number = 1; number <= file_count; number++) {
        if ((files[number], one) in sees && (files[number], other) in sees) {
            return 1
        }
    }
    return 0
}

# Puts into `group` the declarer at `place`, and all that are seen together with it.
function gather(key, place, group, groups,    other) {
    groups[place] = group
    for (other = 1; other <= declarer_count[key]; other++) {
        if (!(other in groups) && are_seen_together(declarer[key, place], declarer[key, other])) {
            gather(key, other, group, groups)
        }
    }
}

function prefix_of(path) {
    sub(/^src\//, "", path)
    sub(/\.c$/, "", path)
    gsub(/[^A-Za-z0-9]/, "_", path)
    return path "__"
}

function choose_prefixes(key,    place, owner, groups, group, group_count, is_private, must_keep) {
    for (place = 1; place <= declarer_count[key]; place++) {
        owner = declarer[key, place]
        if (!(place in groups)) {
            gather(key, place, owner, groups)
            group_count++
        }
        is_private[groups[place]] += declared[owner, key] == "private"
        must_keep[groups[place]] += declared[owner, key] == "linked" || is_public(owner)
    }

    for (place = 1; place <= declarer_count[key]; place++) {
        group = groups[place]
        if (is_private[group] && !must_keep[group] && (is_source(group) || group_count > 1)) {
            prefix[declarer[key, place], key] = prefix_of(group)
            is_prefixed[key] = 1
        }
    }
}

# How a token in one of the owner's files is written.
function spelling(at, owner,    key, place, other) {
    key = key_of(at)
    if (!(key in is_prefixed) || at in is_fixed) {
        return text[at]
    }
    for (place = 1; place <= declarer_count[key]; place++) {
        other = declarer[key, place]
        if ((owner, other) in sees) {
            return prefix[other, key] text[at]
        }
    }
    return text[at]
}
