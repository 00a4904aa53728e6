/* A JSON Schema of draft 7, which editors know best. Each tunable is defined once, and is referred
 * to both under its group and by its whole dotted key. */
#include "reference/reference.h"

#include "reference/rows.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#define LEVEL_NUMBER "[1-9][0-9]{0,2}"
#define DECIMAL "[-+]?[0-9]*\\.?[0-9]+([eE][-+]?[0-9]+)?"

enum {
    FLOAT_DIGITS = 9
};

static json_t *number_to_json(const sk_tunable *row, float value)
{
    if (row->type == SK_TUNABLE_WHOLE) {
        return json_integer((json_int_t)value);
    }
    return json_real(strtod(number_text(value).text, NULL));
}

static json_t *value_to_json(const sk_tunable *row, sk_range value)
{
    if (row->type == SK_TUNABLE_SWITCH) {
        return json_boolean(value.low != 0.0f);
    }
    if (row->type == SK_TUNABLE_RANGE) {
        return json_pack("[o, o]", number_to_json(row, value.low), number_to_json(row, value.high));
    }
    return number_to_json(row, value.low);
}

static json_t *describe_number(const sk_tunable *row)
{
    return json_pack("{s: s, s: o, s: o}", "type",
                     row->type == SK_TUNABLE_WHOLE ? "integer" : "number", "minimum",
                     number_to_json(row, row->allowed.low), "maximum",
                     number_to_json(row, row->allowed.high));
}

/* A keyword for one type does not apply to the others. */
static json_t *describe_range(const sk_tunable *row)
{
    json_t *schema = describe_number(row);
    json_object_update_new(schema, json_pack("{s: [s, s, s], s: o, s: i, s: i, s: s}", "type",
                                             "array", "number", "string", "items",
                                             describe_number(row), "minItems", 2, "maxItems", 2,
                                             "pattern", "^" DECIMAL " *\\.\\. *" DECIMAL "$"));
    return schema;
}

static json_t *describe_row(const sk_tunable *row)
{
    json_t *schema = json_pack("{s: o}", "description",
                               json_sprintf("%s (%s)", row->help, row_allowed_text(row).text));

    if (row->type == SK_TUNABLE_SWITCH) {
        json_object_set_new(schema, "type", json_string("boolean"));
    } else {
        json_object_update_new(schema, row->type == SK_TUNABLE_RANGE ? describe_range(row)
                                                                     : describe_number(row));
    }
    return schema;
}

/* Keys that start with "x-" are free, to hold YAML's anchors. */
static json_t *closed_object(void)
{
    return json_pack("{s: s, s: {}, s: {s: b}, s: b}", "type", "object", "properties",
                     "patternProperties", "^x-", true, "additionalProperties", false);
}

static json_t *properties_of(const json_t *object)
{
    return json_object_get(object, "properties");
}

static json_t *reference_to(const char *prefix, const char *name)
{
    return json_pack("{s: s++}", "$ref", "#/definitions/", prefix, name);
}

static void add_to_group(json_t *root, const sk_tunable *row)
{
    row_text name = row_group(row);
    if (name.text[0] == '\0') {
        return;
    }

    if (json_object_get(properties_of(root), name.text) == NULL) {
        json_object_set_new(properties_of(root), name.text, closed_object());
    }
    json_t *group = json_object_get(properties_of(root), name.text);
    json_object_set_new(properties_of(group), row->key + strlen(name.text) + 1,
                        reference_to("", row->key));
}

static void add_settings(json_t *root, json_t *definitions, const sk_tuning *tuning)
{
    sk_tunable row;
    for (uint32_t index = 0; next_row(false, &index, &row);) {
        json_t *definition = describe_row(&row);
        json_object_set_new(definition, "default", value_to_json(&row, row_value(tuning, &row, 0)));

        json_object_set_new(definitions, row.key, definition);
        json_object_set_new(properties_of(root), row.key, reference_to("", row.key));
        add_to_group(root, &row);
    }
}

static json_t *describe_levels(void)
{
    return json_pack("{s: s, s: [s, s], s: o, s: i, s: {s: o}, s: b}", "description",
                     "The skill levels: a list from level 1 up, or a mapping by number.", "type",
                     "array", "object", "items", reference_to("", "level"), "maxItems",
                     SK_MAX_SKILL_LEVELS, "patternProperties", "^" LEVEL_NUMBER "$",
                     reference_to("", "level"), "additionalProperties", false);
}

static void add_levels(json_t *root, json_t *definitions)
{
    json_t *patterns = json_object_get(root, "patternProperties");
    json_t *level = closed_object();

    sk_tunable row;
    for (uint32_t index = 0; next_row(true, &index, &row);) {
        row_text text;
        (void)snprintf(text.text, sizeof text.text, "level.%s", row.key);
        json_object_set_new(definitions, text.text, describe_row(&row));
        json_object_set_new(properties_of(level), row.key, reference_to("level.", row.key));

        (void)snprintf(text.text, sizeof text.text, "^levels\\." LEVEL_NUMBER "\\.%s$", row.key);
        json_object_set_new(patterns, text.text, reference_to("level.", row.key));
    }

    json_object_set_new(definitions, "level", level);
    json_object_set_new(properties_of(root), "levels", describe_levels());
}

bool print_tuning_schema(FILE *stream, const sk_tuning *tuning)
{
    json_t *root = json_pack("{s: s, s: s}", "$schema", "http://json-schema.org/draft-07/schema#",
                             "title", "A tuning for Skirmish");
    json_object_update_new(root, closed_object());
    json_object_set_new(properties_of(root), "$schema", json_pack("{s: s}", "type", "string"));

    json_t *definitions = json_object();
    add_settings(root, definitions, tuning);
    add_levels(root, definitions);
    json_object_set_new(root, "definitions", definitions);

    char *text = json_dumps(root, JSON_INDENT(2) | JSON_REAL_PRECISION(FLOAT_DIGITS));
    json_decref(root);
    if (text == NULL) {
        return false;
    }

    fprintf(stream, "%s\n", text);
    free(text);
    return true;
}
