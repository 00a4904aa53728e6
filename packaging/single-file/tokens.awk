# Splits C files into tokens. Nothing is lost: a file is each token's gap and text, in order.
#
#   text[n]     the token; "" for the end of a directive or of the file
#   gap[n]      the space and comments before it
#   first_token[path], last_token[path]

function stop(message) {
    print "single-file: " message >"/dev/stderr"
    exit 1
}

function is_name(token) {
    return token ~ /^[A-Za-z_]/
}

function add_token(token) {
    text[++token_count] = token
    gap[token_count] = pending_gap
    pending_gap = ""
}

# How much of the start of a line is space or comment.
function gap_length(line,    end) {
    if (is_in_comment) {
        end = index(line, "*/")
        is_in_comment = end == 0
        return is_in_comment ? length(line) : end + 1
    }
    if (substr(line, 1, 2) == "/*") {
        is_in_comment = 1
        return 2
    }
    return match(line, /^([ \t]+|\/\/.*|\\$)/) ? RLENGTH : 0
}

function token_length(line) {
    if (match(line, /^[A-Za-z_][A-Za-z_0-9]*/) ||
        match(line, /^\.?[0-9]([eEpP][-+]|[A-Za-z_0-9.])*/) ||
        match(line, /^"([^"\\]|\\.)*"/) ||
        match(line, /^'([^'\\]|\\.)*'/) ||
        match(line, /^(->|##|--)/)) {
        return RLENGTH
    }
    return 1
}

function split_line(line,    goes_on, size) {
    sub(/\r$/, "", line)
    goes_on = line ~ /\\$/

    for (; line != ""; line = substr(line, size + 1)) {
        size = gap_length(line)
        if (size > 0) {
            pending_gap = pending_gap substr(line, 1, size)
            continue
        }
        size = token_length(line)
        add_token(substr(line, 1, size))
        is_in_directive = is_in_directive || text[token_count] == "#"
    }

    if (is_in_directive && !goes_on && !is_in_comment) {
        add_token("")
        is_in_directive = 0
    }
    pending_gap = pending_gap "\n"
}

# Gives false if there is no such file.
function read_tokens(path,    line, outcome, first) {
    if (path in first_token) {
        return 1
    }

    first = token_count + 1
    while ((outcome = (getline line < path)) > 0) {
        split_line(line)
    }
    close(path)
    if (outcome < 0) {
        return 0
    }

    add_token("")
    first_token[path] = first
    last_token[path] = token_count
    return 1
}

# The token that ends the directive which starts at `at`.
function directive_end(at) {
    while (text[at] != "") {
        at++
    }
    return at
}
