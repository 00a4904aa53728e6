/* Messages that wait their turn, and their time. All zero is an empty mailbox. */
#ifndef APP_MAILBOX_H
#define APP_MAILBOX_H

#include <skirmish/base.h>

#define MAILBOX_MAX_BYTES ((size_t)8 << 20)

typedef struct byte_span {
    const void *bytes;
    size_t size;
} byte_span;

typedef struct letter {
    struct letter *next;
    int64_t due_us;
    bool is_binary;
    size_t size;
    unsigned char *bytes; /* with room before them for a WebSocket frame's header */
} letter;

typedef struct mailbox {
    letter *first;
    letter *last;
    size_t size;
} mailbox;

/* Copies the two parts as one message. False if the mailbox is full, or memory ran out. */
bool mailbox_put(mailbox *box, int64_t due_us, bool is_binary, byte_span first, byte_span second);

bool mailbox_has_due(const mailbox *box, int64_t now_us);

/* The first message, of which there must be one. The caller frees it. */
letter *mailbox_take(mailbox *box);

void mailbox_clear(mailbox *box);

#endif
