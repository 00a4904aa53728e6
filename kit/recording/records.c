#include "recording/records.h"

#include <string.h>

static uint8_t code_byte(skk_codec *codec, uint8_t byte)
{
    if (codec->used == codec->size) {
        return 0;
    }
    if (codec->output != NULL) {
        codec->output[codec->used++] = byte;
        return byte;
    }
    return codec->input[codec->used++];
}

/* The lowest byte comes first. */
static uint64_t code_bits(skk_codec *codec, uint64_t value, unsigned bit_count)
{
    uint64_t result = 0;
    for (unsigned shift = 0; shift < bit_count; shift += 8) {
        result |= (uint64_t)code_byte(codec, (uint8_t)(value >> shift)) << shift;
    }
    return result;
}

void skk_code_u32(skk_codec *codec, uint32_t *value)
{
    *value = (uint32_t)code_bits(codec, *value, 32);
}

void skk_code_u64(skk_codec *codec, uint64_t *value)
{
    *value = code_bits(codec, *value, 64);
}

static void code_float(skk_codec *codec, float *value)
{
    uint32_t bits;
    memcpy(&bits, value, sizeof bits);
    skk_code_u32(codec, &bits);
    memcpy(value, &bits, sizeof bits);
}

static void code_vec3(skk_codec *codec, sk_vec3 *value)
{
    code_float(codec, &value->x);
    code_float(codec, &value->y);
    code_float(codec, &value->z);
}

/* A byte of length, and then the text. What does not fit is skipped. */
static void code_text(skk_codec *codec, char *text, size_t capacity)
{
    size_t length = code_byte(codec, (uint8_t)strnlen(text, capacity - 1));

    for (size_t index = 0; index < length; index++) {
        if (index < capacity - 1) {
            text[index] = (char)code_byte(codec, (uint8_t)text[index]);
        } else {
            code_byte(codec, 0);
        }
    }
}

void skk_code_member(skk_codec *codec, sk_recorded_member *member)
{
    skk_code_u32(codec, &member->id);
    skk_code_u32(codec, &member->team);
    skk_code_u32(codec, &member->bot_level);
    code_text(codec, member->name, sizeof member->name);
    skk_code_u32(codec, &member->group);
    code_text(codec, member->vehicle, sizeof member->vehicle);
}

void skk_code_state(skk_codec *codec, sk_recorded_state *state)
{
    skk_code_u32(codec, &state->id);
    skk_code_u32(codec, &state->flags);
    skk_code_u32(codec, &state->weapon);
    code_vec3(codec, &state->position);
    code_float(codec, &state->yaw);
    code_float(codec, &state->pitch);
    code_float(codec, &state->health);
    code_float(codec, &state->armour);
    skk_code_u32(codec, &state->stance);
}

void skk_code_event(skk_codec *codec, sk_recorded_event *event)
{
    skk_code_u32(codec, &event->kind);
    skk_code_u64(codec, &event->time_us);
    skk_code_u32(codec, &event->id);
    skk_code_u32(codec, &event->other);
    code_vec3(codec, &event->position);
    code_vec3(codec, &event->end);
    code_float(codec, &event->amount);
    code_text(codec, event->cause, sizeof event->cause);
}
