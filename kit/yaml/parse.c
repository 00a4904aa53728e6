#include "common/text.h"
#include "yaml/tree.h"

#include <libfyaml.h>
#include <string.h>

enum {
    MAX_ANCHORS = 1024,
    MAX_KEY_BYTES = 256
};

typedef struct anchor {
    char *name;
    skk_yaml *node;
} anchor;

typedef struct parser {
    yaml_file *file;
    const char *text; /* ends with a zero byte */
    struct fy_diag *diagnostics;
    struct fy_parser *events;
    struct fy_event *event; /* the current one; NULL after a fault */
    yaml_place place;       /* where that is */
    size_t value_count;
    SKK_ARRAY(anchor) anchors;
} parser;

static skk_yaml *read_node(parser *reader, uint32_t depth);

static void fail_for_memory(parser *reader)
{
    skk_yaml_fail_at(reader->file, reader->place, SK_OUT_OF_MEMORY, "out of memory");
}

/* What comes along with text from a web page or a program, which libfyaml cannot name. */
static const char *foreign_matter_in(const char *line)
{
    const char *start = line + strspn(line, " \t");
    if (strncmp(start, "```", 3) == 0) {
        return "this line is Markdown's; remove it";
    }
    if (strncmp(start, "//", 2) == 0 || strncmp(start, "/*", 2) == 0) {
        return "a comment starts with #";
    }

    const char *space = strstr(line, "\xC2\xA0");
    bool is_here = space != NULL && space < line + strcspn(line, "\n");
    return is_here ? "this line has a no-break space; type a plain one" : NULL;
}

static const char *find_line(const char *text, uint32_t number)
{
    for (uint32_t line = 1; line < number && *text != '\0'; line++) {
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return text;
}

static void fail_for_syntax(parser *reader)
{
    void *cursor = NULL;
    const struct fy_diag_error *cause = fy_diag_errors_iterate(reader->diagnostics, &cursor);
    if (cause == NULL) {
        skk_yaml_fail_at(reader->file, reader->place, SK_BAD_DATA, "what follows is not YAML");
        return;
    }

    yaml_place place = {(uint32_t)cause->line, (uint32_t)cause->column};
    const char *plainer = foreign_matter_in(find_line(reader->text, place.line));
    skk_yaml_fail_at(reader->file, place, SK_BAD_DATA, "not valid YAML: %s",
                     plainer != NULL ? plainer : cause->msg);
}

/* Moves to the next event and returns its type, which is FYET_NONE after any fault. */
static enum fy_event_type advance(parser *reader)
{
    fy_parser_event_free(reader->events, reader->event);
    reader->event = reader->file->status == SK_OK ? fy_parser_parse(reader->events) : NULL;
    if (reader->event == NULL) {
        fail_for_syntax(reader);
        return FYET_NONE;
    }

    const struct fy_mark *mark = fy_event_start_mark(reader->event);
    if (mark != NULL) {
        reader->place = (yaml_place){(uint32_t)mark->line + 1, (uint32_t)mark->column + 1};
    }
    return reader->event->type;
}

static bool advance_within(parser *reader, enum fy_event_type end)
{
    enum fy_event_type type = advance(reader);
    return type != end && type != FYET_NONE;
}

static char *copy_token(parser *reader, struct fy_token *token)
{
    size_t length = 0;
    const char *text = fy_token_get_text(token, &length);
    char *copy = strndup(text != NULL ? text : "", length);
    if (copy == NULL) {
        fail_for_memory(reader);
    } else if (strlen(copy) != length) {
        skk_yaml_fail_at(reader->file, reader->place, SK_BAD_DATA, "text cannot hold a zero byte");
    }
    return copy;
}

static bool stays_within_limits(parser *reader, uint32_t depth, size_t more_values)
{
    reader->value_count += more_values;
    if (depth > SKK_YAML_MAX_DEPTH) {
        skk_yaml_fail_at(reader->file, reader->place, SK_FULL,
                         "nested deeper than the limit of %u levels", SKK_YAML_MAX_DEPTH);
    } else if (reader->value_count > SKK_YAML_MAX_VALUES) {
        skk_yaml_fail_at(reader->file, reader->place, SK_FULL,
                         "more than the limit of %u values, counting those that aliases repeat",
                         SKK_YAML_MAX_VALUES);
    }
    return reader->file->status == SK_OK;
}

static skk_yaml *new_node(parser *reader)
{
    skk_yaml *node = calloc(1, sizeof *node);
    if (node == NULL) {
        fail_for_memory(reader);
        return NULL;
    }

    node->file = reader->file;
    node->place = reader->place;
    node->weight = 1;
    node->older = reader->file->newest;
    reader->file->newest = node;
    return node;
}

static void add_child(parser *reader, skk_yaml *parent, skk_yaml *key, skk_yaml *value)
{
    parent->weight += value->weight + (key != NULL ? 1 : 0);
    if (parent->height <= value->height) {
        parent->height = value->height + 1;
    }

    if (key != NULL && parent->children.count == SKK_YAML_MAX_KEYS) {
        skk_yaml_fail_at(reader->file, key->place, SK_FULL,
                         "more than the limit of %u keys in one mapping", SKK_YAML_MAX_KEYS);
    } else if (!SKK_PUSH(parent->children, (yaml_child){.key = key, .value = value})) {
        fail_for_memory(reader);
    }
}

static void read_scalar(parser *reader, skk_yaml *node)
{
    struct fy_token *token = reader->event->scalar.value;
    node->text = copy_token(reader, token);
    if (node->text == NULL) {
        return;
    }

    bool is_plain = token == NULL || fy_token_scalar_style(token) == FYSS_PLAIN;
    bool is_blank =
        node->text[0] == '\0' || strcmp(node->text, "~") == 0 || skk_same_name(node->text, "null");
    node->kind = is_plain && is_blank ? SKK_YAML_NOTHING : SKK_YAML_SCALAR;
}

static void read_list(parser *reader, skk_yaml *list, uint32_t depth)
{
    list->kind = SKK_YAML_LIST;

    while (advance_within(reader, FYET_SEQUENCE_END)) {
        skk_yaml *item = read_node(reader, depth + 1);
        if (item != NULL) {
            add_child(reader, list, NULL, item);
        }
    }
}

static bool is_digits(const char *text)
{
    return text[strspn(text, "0123456789")] == '\0';
}

/* YAML reads {speed: 1,5} as a speed of 1 and a key 5 with no value. */
static bool is_split_number(const skk_yaml *mapping, const skk_yaml *key, const skk_yaml *value)
{
    if (mapping->children.count == 0 || value->kind != SKK_YAML_NOTHING || !is_digits(key->text)) {
        return false;
    }

    const skk_yaml *before = mapping->children.items[mapping->children.count - 1].value;
    return before->kind == SKK_YAML_SCALAR && before->place.line == key->place.line;
}

static void add_pair(parser *reader, skk_yaml *mapping, skk_yaml *key, skk_yaml *value)
{
    const yaml_child *earlier = skk_yaml_find(mapping, key->text);
    if (earlier != NULL) {
        skk_yaml_fail(key, "\"%.60s\" is given twice; the first is on line %u", key->text,
                      earlier->key->place.line);
    } else if (is_split_number(mapping, key, value)) {
        skk_yaml_fail(key, "a comma splits a number here; write decimals with a point, as in 1.5");
    }

    if (value->label == NULL) {
        value->label = key->text;
    }
    if (value->kind == SKK_YAML_NOTHING) {
        value->place = key->place;
    }
    add_child(reader, mapping, key, value);
}

static void merge_one(parser *reader, skk_yaml *mapping, skk_yaml *source)
{
    if (source->kind != SKK_YAML_MAPPING) {
        skk_yaml_fail_expecting(source, "a mapping to merge");
        return;
    }

    for (size_t i = 0; i < source->children.count && !skk_yaml_failed(mapping); i++) {
        yaml_child pair = source->children.items[i];
        if (skk_yaml_find(mapping, pair.key->text) == NULL) {
            add_child(reader, mapping, pair.key, pair.value);
        }
    }
}

/* The key << brings in the pairs of other mappings, wherever this one has none of its own. */
static void merge(parser *reader, skk_yaml *mapping)
{
    yaml_child *pair = skk_yaml_find(mapping, "<<");
    if (pair == NULL) {
        return;
    }

    skk_yaml *source = pair->value;
    mapping->children.count--;
    size_t following = mapping->children.count - (size_t)(pair - mapping->children.items);
    memmove(pair, pair + 1, following * sizeof *pair);

    if (source->kind != SKK_YAML_LIST) {
        merge_one(reader, mapping, source);
        return;
    }
    for (size_t i = 0; i < source->children.count; i++) {
        merge_one(reader, mapping, source->children.items[i].value);
    }
}

static void read_mapping(parser *reader, skk_yaml *mapping, uint32_t depth)
{
    mapping->kind = SKK_YAML_MAPPING;

    while (advance_within(reader, FYET_MAPPING_END)) {
        skk_yaml *key = read_node(reader, depth + 1);
        if (key != NULL && (key->kind != SKK_YAML_SCALAR || strlen(key->text) > MAX_KEY_BYTES)) {
            skk_yaml_fail_expecting(key, "a short name as a key");
        }

        skk_yaml *value = advance(reader) != FYET_NONE ? read_node(reader, depth + 1) : NULL;
        if (key == NULL || value == NULL) {
            return;
        }
        add_pair(reader, mapping, key, value);

        /* A mapping without braces has no token of its own to give it a place. */
        if (mapping->children.count == 1 && key->place.line >= mapping->place.line) {
            mapping->place = key->place;
        }
    }
    merge(reader, mapping);
}

static skk_yaml *read_alias(parser *reader, uint32_t depth)
{
    const char *name = fy_token_get_text0(reader->event->alias.anchor);

    for (size_t i = reader->anchors.count; name != NULL && i-- > 0;) {
        if (strcmp(reader->anchors.items[i].name, name) == 0) {
            skk_yaml *node = reader->anchors.items[i].node;
            return stays_within_limits(reader, depth + node->height, node->weight) ? node : NULL;
        }
    }

    skk_yaml_fail_at(reader->file, reader->place, SK_BAD_DATA,
                     "no anchor &%.60s is complete before this alias", name != NULL ? name : "");
    return NULL;
}

/* Takes over `name`. */
static void add_anchor(parser *reader, char *name, skk_yaml *node)
{
    if (reader->anchors.count == MAX_ANCHORS) {
        skk_yaml_fail_at(reader->file, node->place, SK_FULL, "more than the limit of %d anchors",
                         MAX_ANCHORS);
    } else if (SKK_PUSH(reader->anchors, (anchor){name, node})) {
        return;
    }
    fail_for_memory(reader);
    free(name);
}

/* Reads the node that starts with the current event. NULL after a fault. */
static skk_yaml *read_node(parser *reader, uint32_t depth)
{
    enum fy_event_type type = reader->event->type;
    if (type == FYET_ALIAS) {
        return read_alias(reader, depth);
    }

    skk_yaml *node = stays_within_limits(reader, depth, 1) ? new_node(reader) : NULL;
    if (node == NULL) {
        return NULL;
    }

    struct fy_token *anchor_token = fy_event_get_anchor_token(reader->event);
    char *anchor_name = anchor_token != NULL ? copy_token(reader, anchor_token) : NULL;
    if (type == FYET_SCALAR) {
        read_scalar(reader, node);
    } else if (type == FYET_SEQUENCE_START) {
        read_list(reader, node, depth);
    } else if (type == FYET_MAPPING_START) {
        read_mapping(reader, node, depth);
    } else {
        skk_yaml_fail(node, "not valid YAML: a value is missing");
    }

    /* Only now, so that nothing can hold itself. */
    if (anchor_name != NULL) {
        add_anchor(reader, anchor_name, node);
    }
    return skk_yaml_failed(node) ? NULL : node;
}

/* An empty document, as after a last "---", does not count. */
static skk_yaml *read_documents(parser *reader)
{
    skk_yaml *root = new_node(reader);
    advance(reader);

    while (root != NULL && advance_within(reader, FYET_STREAM_END)) {
        skk_yaml *document = advance(reader) != FYET_NONE ? read_node(reader, 0) : NULL;
        if (document != NULL && document->kind != SKK_YAML_NOTHING) {
            if (root->kind != SKK_YAML_NOTHING) {
                skk_yaml_fail_at(reader->file, document->place, SK_BAD_DATA,
                                 "a second document starts here; a file holds only one");
            }
            root = document;
        }
        advance(reader);
    }
    return reader->file->status == SK_OK ? root : NULL;
}

static void discard_output(struct fy_diag *diagnostics, void *user, const char *text, size_t size)
{
    (void)diagnostics;
    (void)user;
    (void)text;
    (void)size;
}

static bool start(parser *reader, const char *text, size_t size)
{
    struct fy_diag_cfg quiet;
    fy_diag_cfg_default(&quiet);
    quiet.fp = NULL;
    quiet.output_fn = discard_output;
    quiet.level = FYET_ERROR;
    reader->diagnostics = fy_diag_create(&quiet);
    if (reader->diagnostics == NULL) {
        return false;
    }
    fy_diag_set_collect_errors(reader->diagnostics, true);

    struct fy_parse_cfg settings = {
        .flags = FYPCF_QUIET | FYPCF_JSON_NONE | FYPCF_SLOPPY_FLOW_INDENTATION,
        .diag = reader->diagnostics,
    };
    reader->events = fy_parser_create(&settings);
    return reader->events != NULL && fy_parser_set_string(reader->events, text, size) == 0;
}

skk_yaml *skk_yaml_parse(yaml_file *file, const char *text, size_t size)
{
    parser reader = {.file = file, .text = text, .place = {1, 1}};
    skk_yaml *root = NULL;
    if (start(&reader, text, size)) {
        root = read_documents(&reader);
    } else {
        fail_for_memory(&reader);
    }

    for (size_t i = 0; i < reader.anchors.count; i++) {
        free(reader.anchors.items[i].name);
    }
    free(reader.anchors.items);
    fy_parser_event_free(reader.events, reader.event);
    fy_parser_destroy(reader.events);
    fy_diag_destroy(reader.diagnostics);
    return root;
}
