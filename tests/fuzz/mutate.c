#include "fuzz/mutate.h"

#include "fuzz/seal.h"

#include <skirmish/maths.h>

#include <ctype.h>
#include <float.h>

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t capacity);

enum {
    WORD_BYTES = 4,
    WINDOW_BYTES = 32,
    MOST_PIECE_BYTES = 512,
    TRIES_FOR_A_USED_WORD = 6
};

static const uint32_t ODD_WHOLES[] = {0,
                                      1,
                                      2,
                                      3,
                                      7,
                                      16,
                                      31,
                                      32,
                                      64,
                                      127,
                                      255,
                                      256,
                                      1023,
                                      65535,
                                      65536,
                                      1000000,
                                      INT32_MAX,
                                      0x80000000U,
                                      UINT32_MAX - 1,
                                      UINT32_MAX};

static const float ODD_FLOATS[] = {0.0f, 1e-40f, 1e-20f,  1e-6f,    0.001f, 0.5f,
                                   1.0f, 100.0f, 999.0f,  32768.0f, 1e6f,   9e6f,
                                   1e9f, 1e12f,  FLT_MAX, INFINITY, NAN};

static const char *const ODD_NUMBERS[] = {
    "0",       "1",    "2",     "3",     "16",         "17",         "64",
    "255",     "256",  "1000",  "1023",  "1024",       "0.5",        "0.01",
    "0.001",   "1e-9", "1e-44", "90",    "32000",      "32768",      "65536",
    "1000000", "1e9",  "3e38",  "1e308", "4294967295", "4294967296", "18446744073709551615"};

typedef struct mutation {
    blob input;
    size_t capacity;
    sk_random random;
} mutation;

static size_t below(mutation *self, size_t limit)
{
    return sk_random_below(&self->random, (uint32_t)limit);
}

#define ANY_OF(self, choices) (choices)[below(self, COUNT_OF(choices))]

/* Does nothing if the result would not fit. `bytes` must lie outside the input. */
static bool replace(mutation *self, size_t offset, size_t old_size, const void *bytes, size_t size)
{
    blob *input = &self->input;
    if (input->size - old_size + size > self->capacity) {
        return false;
    }

    memmove(input->bytes + offset + size, input->bytes + offset + old_size,
            input->size - offset - old_size);
    memcpy(input->bytes + offset, bytes, size);
    input->size = input->size - old_size + size;
    return true;
}

static uint32_t word_at(const mutation *self, size_t offset)
{
    uint32_t word;
    memcpy(&word, self->input.bytes + offset, sizeof word);
    return word;
}

/* Between 1/128 and 512 in size, as most of the floats in our files are. */
static bool looks_like_a_float(uint32_t word)
{
    uint32_t exponent = word >> 23 & 0xFFU;
    return exponent >= 120 && exponent <= 135;
}

static bool looks_used(uint32_t word)
{
    return looks_like_a_float(word) || word == SK_NONE || (word > 0 && word < 256);
}

/* A snapshot is packed, so a word may start anywhere, and much of it is empty slots. */
static size_t pick_word(mutation *self)
{
    size_t count = self->input.size - WORD_BYTES + 1;
    size_t offset = below(self, count);
    size_t tries = below(self, TRIES_FOR_A_USED_WORD) * WORD_BYTES;

    for (; tries > 0 && !looks_used(word_at(self, offset)); tries--) {
        offset = below(self, count);
    }
    return offset;
}

static uint32_t odd_float(mutation *self)
{
    float value = ANY_OF(self, ODD_FLOATS);
    value = below(self, 3) == 0 ? -value : value;

    uint32_t word;
    memcpy(&word, &value, sizeof word);
    return word;
}

static void change_word(mutation *self)
{
    size_t offset = pick_word(self);
    uint32_t word = word_at(self, offset);

    switch (below(self, 8)) {
    case 0:
        word = word_at(self, pick_word(self));
        break;
    case 1:
        word += (uint32_t)below(self, 9) - 4U;
        break;
    case 2:
        word ^= 1U << below(self, 32);
        break;
    case 3:
        word = odd_float(self);
        break;
    default:
        word = looks_like_a_float(word) ? odd_float(self) : ANY_OF(self, ODD_WHOLES);
    }
    memcpy(self->input.bytes + offset, &word, sizeof word);
}

static void change_window(mutation *self)
{
    uint8_t *window = self->input.bytes + below(self, self->input.size - WINDOW_BYTES + 1);
    uint8_t changed[WINDOW_BYTES];
    memcpy(changed, window, sizeof changed);

    if (LLVMFuzzerMutate(changed, sizeof changed, sizeof changed) == sizeof changed) {
        memcpy(window, changed, sizeof changed);
    }
}

/* Drops or repeats some words of one section, and keeps its length true. */
static void resize_section(mutation *self)
{
    blob chosen = {0};
    blob contents;
    size_t seen = 0;
    for (size_t offset = FILE_HEAD_BYTES; find_section_contents(self->input, offset, &contents);
         offset = offset_after(self->input, contents)) {
        chosen = contents.size >= WORD_BYTES && below(self, ++seen) == 0 ? contents : chosen;
    }
    if (chosen.bytes == NULL) {
        change_word(self);
        return;
    }

    size_t start = below(self, chosen.size / WORD_BYTES) * WORD_BYTES;
    size_t size = below(self, 4) == 0 ? chosen.size : (1 + below(self, 24)) * WORD_BYTES;
    start = size == chosen.size ? 0 : start;
    size = size < chosen.size - start ? size : chosen.size - start;

    blob piece = blob_copy(chosen.bytes + start, size);
    size_t offset = (size_t)(chosen.bytes - self->input.bytes) + start;
    bool drops = below(self, 2) == 0;
    if (replace(self, offset, drops ? size : 0, piece.bytes, drops ? 0 : size)) {
        uint32_t length = (uint32_t)(drops ? chosen.size - size : chosen.size + size);
        memcpy(chosen.bytes - sizeof length, &length, sizeof length);
    }
    free(piece.bytes);
}

static bool is_in_number(int character)
{
    return isdigit(character) || character == '.';
}

static bool is_in_name(int character)
{
    return isalpha(character) || character == '_';
}

static bool is_in_line(int character)
{
    return character != '\n';
}

/* A run of such characters: the first at or after a random place. It may be empty. */
static blob pick_run(mutation *self, bool (*belongs)(int character))
{
    uint8_t *end = self->input.bytes + self->input.size;
    uint8_t *first = self->input.bytes + below(self, self->input.size);
    while (first < end && !belongs(*first)) {
        first++;
    }

    uint8_t *last = first;
    while (first > self->input.bytes && belongs(first[-1])) {
        first--;
    }
    while (last < end && last - first < MOST_PIECE_BYTES && belongs(*last)) {
        last++;
    }
    return (blob){first, (size_t)(last - first)};
}

static void replace_run(mutation *self, blob run, const void *bytes, size_t size)
{
    blob copy = blob_copy(bytes, size);
    replace(self, (size_t)(run.bytes - self->input.bytes), run.size, copy.bytes, size);
    free(copy.bytes);
}

static void change_number(mutation *self)
{
    char text[32];
    const char *sign = below(self, 6) == 0 ? "-" : "";
    (void)snprintf(text, sizeof text, "%s%s", sign, ANY_OF(self, ODD_NUMBERS));
    replace_run(self, pick_run(self, is_in_number), text, strlen(text));
}

static void copy_run(mutation *self, bool (*belongs)(int character))
{
    blob from = pick_run(self, belongs);
    replace_run(self, pick_run(self, belongs), from.bytes, from.size);
}

static void add_line(mutation *self)
{
    blob from = pick_run(self, is_in_line);
    blob place = {pick_run(self, is_in_line).bytes, 0};
    blob line = blob_copy(from.bytes, from.size);

    blob_append(&line, "\n", 1);
    replace_run(self, place, line.bytes, line.size);
    free(line.bytes);
}

static void change_text(mutation *self)
{
    switch (below(self, 8)) {
    case 0:
        copy_run(self, is_in_name);
        break;
    case 1:
        copy_run(self, is_in_number);
        break;
    case 2:
        add_line(self);
        break;
    case 3:
        replace_run(self, pick_run(self, is_in_line), "", 0);
        break;
    default:
        change_number(self);
    }
}

/* By a random window, since a file may have parts of both kinds. */
static bool seems_to_be_text(mutation *self)
{
    const uint8_t *window = self->input.bytes + below(self, self->input.size - WINDOW_BYTES + 1);
    for (size_t index = 0; index < WINDOW_BYTES; index++) {
        if (window[index] < ' ' && !isspace(window[index])) {
            return false;
        }
    }
    return true;
}

size_t mutate(blob input, size_t capacity, uint64_t seed)
{
    mutation self = {input, capacity, {0}};
    sk_random_seed(&self.random, seed, 0);

    size_t choice = below(&self, 16);
    if (input.size < WINDOW_BYTES || choice == 0) {
        return LLVMFuzzerMutate(input.bytes, input.size, capacity);
    }

    if (seems_to_be_text(&self)) {
        if (choice < 5) {
            return LLVMFuzzerMutate(input.bytes, input.size, capacity);
        }
        change_text(&self);
    } else if (choice < 3) {
        resize_section(&self);
    } else if (choice < 5) {
        change_window(&self);
    } else {
        change_word(&self);
    }
    return self.input.size;
}
