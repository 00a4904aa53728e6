#!/bin/sh
# scripts/single-file on a small project in the place of the core, in which every kind of name
# clashes. Joined, it must print what it prints apart.
# shellcheck source=tests/install/common.sh
. "$(dirname "$0")/common.sh"

mkdir -p scripts src include/skirmish
cp -R "$root/packaging" "$root/LICENSE" .
cp "$root/scripts/single-file" scripts

# header PATH: standard input, inside a guard.
header() {
    guard=$(basename "$1" .h)_H
    printf '#ifndef %s\n#define %s\n%s\n#endif\n' "$guard" "$guard" "$(cat)" >"$1"
}

header include/skirmish/skirmish.h <<'END'
#include <stddef.h>
#include <stdio.h>
typedef struct sk_thing sk_thing;
typedef struct sk_pair { int count, step; } sk_pair;
#define PLACE(type, member) offsetof(type, member)
#define SHOW_PLACE(member) printf("%s %zu\n", #member, PLACE(sk_pair, member))
void sk_first(void);
void sk_second(const sk_thing *thing);
END

for side in left right; do
    header src/$side.h <<END
#define SIDE "$side"
typedef struct ski_shape { char ${side}[sizeof SIDE]; } ski_shape;
static inline size_t ski_size(void) { return sizeof(ski_shape); }
END
done
echo '{LIMIT, step},' >src/rows.h

# write_source NAME NUMBER: the same names with other values.
write_source() {
    cat <<END
#include <skirmish/skirmish.h>
#if 0
#include "$1.h"
#endif
#include "$1.h"
#define LIMIT \\
    $2
#define HIDDEN static inline
enum { LOW = LIMIT, HIGH };
typedef int stepper(int);
typedef struct row { int count; int (*step)(int); } row;
static const int count = HIGH, others[] = {LOW, 3};
HIDDEN int step(int value) { return value * LIMIT; } /* } static int value; */
static stepper *chosen = step;
static int (*const again)(int) = step;
static const row rows[] = {
#include "rows.h"
    {.count = 7, .step = step}};

static void show(void)
{
    sk_pair pair = {.step = step(count)};
    const struct row *last = rows + 1;
    printf("step \\"count\\" %c %s %zu\\n", '"', SIDE, ski_size());
    printf("%d %d %d\\n", pair.step, rows[0].count, last->step(chosen(again(others[0]))));
    SHOW_PLACE(step);
}
END
}

{
    write_source left 2
    echo 'void sk_first(void) { show(); }'
    echo 'int main(void) { sk_first(); sk_second(NULL); }'
} >src/first.c

# As an editor on Windows saves it.
{
    write_source right 9
    echo 'struct sk_thing { int count; };'
    echo 'void sk_second(const sk_thing *thing) { if (!thing || thing->count) { show(); } }'
} | sed 's/$/\r/' >src/second.c

exits 0 cc -I include src/first.c src/second.c -o apart
./apart >expected
contains expected '90 9 6561'

exits 0 scripts/single-file joined
exits 0 cc -Wall -Wextra -Werror joined/skirmish.c -o together
plays ./together

# A failure leaves the last good files.
cp joined/skirmish.c good.c
echo '#include "gone.h"' >>src/first.c
exits 1 scripts/single-file joined
contains err 'src/first.c: cannot find gone.h'
cmp good.c joined/skirmish.c
