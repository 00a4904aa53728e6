#include "server/mailbox.h"

#include <libwebsockets.h>

#include <stdlib.h>
#include <string.h>

static void append(letter *message, byte_span part)
{
    if (part.size > 0) {
        memcpy(message->bytes + message->size, part.bytes, part.size);
        message->size += part.size;
    }
}

bool mailbox_put(mailbox *box, int64_t due_us, bool is_binary, byte_span first, byte_span second)
{
    size_t size = first.size + second.size;
    letter *message =
        box->size + size <= MAILBOX_MAX_BYTES ? malloc(sizeof *message + LWS_PRE + size) : NULL;
    if (message == NULL) {
        return false;
    }

    *message = (letter){.due_us = due_us,
                        .is_binary = is_binary,
                        .bytes = (unsigned char *)(message + 1) + LWS_PRE};
    append(message, first);
    append(message, second);

    if (box->first == NULL) {
        box->first = message;
    } else {
        box->last->next = message;
    }
    box->last = message;
    box->size += size;
    return true;
}

bool mailbox_has_due(const mailbox *box, int64_t now_us)
{
    return box->first != NULL && box->first->due_us <= now_us;
}

letter *mailbox_take(mailbox *box)
{
    letter *message = box->first;
    box->first = message->next;
    box->size -= message->size;
    return message;
}

void mailbox_clear(mailbox *box)
{
    while (box->first != NULL) {
        free(mailbox_take(box));
    }
}
