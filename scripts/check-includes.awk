# Reads the names of the project's sources, one a line, and reports each #include that breaks the
# layers. A layer is a folder of src/, or a folder at the top; "X/include" is X's public headers.

BEGIN {
    # Every layer may use itself and the core's public headers. All of src/ may use these too.
    for_all_of_core = "src/base src/tuning"

    may_use["src/base"] = ""
    may_use["src/tuning"] = ""
    may_use["src/actions"] = ""
    may_use["src/aim"] = ""
    may_use["src/level"] = ""
    may_use["src/mind"] = "src/actions src/level"
    may_use["src/bot"] = "src/mind src/actions src/level"
    may_use["src/squad"] = "src/bot " may_use["src/bot"]
    may_use["src/scene"] = "src/level src/mind"
    may_use["src/senses"] = "src/scene src/mind src/level"
    may_use["src/drone"] = "src/scene src/mind src/actions src/level"
    may_use["src/director"] = "src/scene src/mind"
    may_use["src/draw"] = "src/world src/drone"
    may_use["src/world"] = "src/actions src/aim src/level src/mind src/bot src/squad src/scene " \
        "src/senses src/drone src/director"

    may_use["include"] = ""
    may_use["arena/include"] = ""
    may_use["arena"] = "arena/include"
    may_use["kit/include"] = ""
    may_use["kit"] = "kit/include"
    may_use["app"] = "arena/include kit/include kit examples" # the siege
    may_use["web"] = "arena/include"
    may_use["packaging"] = ""
    may_use["integrations"] = "kit/include"
    may_use["examples"] = "kit/include"
    may_use["tests"] = "arena/include kit/include kit app examples"
    may_use["bench"] = "arena/include app tests" # the loader of maps, a pool of threads, the peers

    # The one private header that is shared, by the one file that may include it.
    may_include["kit/common/sized.h"] = "src/base/sized.h"

    # All that the core and the arena may ask of the system: no I/O, clock, threads or assert.
    portable_headers = "float.h limits.h math.h stdalign.h stdarg.h stdbool.h stddef.h stdint.h " \
        "stdlib.h string.h xmmintrin.h emmintrin.h immintrin.h cpuid.h intrin.h arm_neon.h " \
        "wasm_simd128.h"

    search_path = "include arena/include kit/include src kit arena app tests examples ."
}

NF {
    files[++file_count] = $0
    exists[$0] = 1
}

END {
    for (number = 1; number <= file_count; number++) {
        check_file(files[number])
    }
    exit (breaches > 0)
}

function has_word(words, word) {
    return index(" " words " ", " " word " ") > 0
}

function layer_of(path,    parts) {
    split(path, parts, "/")
    return parts[1] == "src" || parts[2] == "include" ? parts[1] "/" parts[2] : parts[1]
}

function without_dots(path) {
    path = "/" path
    while (sub(/\/\.\//, "/", path) || sub(/\/[^\/.][^\/]*\/\.\.\//, "/", path)) {
    }
    return substr(path, 2)
}

# The project's file that an #include in `file` names, or "" for one of the system's.
function resolve(file, name,    folder, top, places, count, place, path) {
    folder = top = file
    sub(/\/[^\/]*$/, "", folder)
    sub(/\/.*/, "", top)

    count = split(folder " " top " " search_path, places, " ")
    for (place = 1; place <= count; place++) {
        path = without_dots(places[place] "/" name)
        if (path in exists) {
            return path
        }
    }
    return ""
}

function report(place, cause) {
    print place ": " cause
    breaches++
}

function check_include(file, place, name,    layer, target, allowed) {
    layer = layer_of(file)
    target = resolve(file, name)

    if (target == "") {
        if (layer ~ /^(src|include|arena)/ && !has_word(portable_headers, name)) {
            report(place, layer "/ is portable, and may not include " name)
        }
        return
    }

    allowed = layer " include " may_use[layer] (layer ~ /^src/ ? " " for_all_of_core : "")
    if (!has_word(allowed, layer_of(target)) && may_include[file] != target) {
        report(place, layer "/ may not include " target)
    }
}

function check_file(file,    line, line_number) {
    if (!(layer_of(file) in may_use)) {
        report(file, layer_of(file) "/ is not among the layers in scripts/check-includes.awk")
        return
    }

    while ((getline line < file) > 0) {
        line_number++
        if (sub(/^[ \t]*#[ \t]*include[ \t]*["<]/, "", line) && sub(/[">].*/, "", line)) {
            check_include(file, file ":" line_number, line)
        }
    }
    close(file)
}
