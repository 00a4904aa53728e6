#include "glue.h"

#include <skirmish/base.h>

WEB_EXPORT const char *web_version(void);

const char *web_version(void)
{
    return sk_version();
}
