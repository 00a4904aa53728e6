#include "replay/summary.h"

#include "common/fail.h"

#include <skirmish/recording.h>

static const double MICROSECONDS = 1e6;

/* A value over time, as [seconds, value] for each change. */
typedef struct track {
    json_t *steps;
    int64_t value;
} track;

/* Of a member or a team. */
typedef struct history {
    json_t *entry; /* NULL until it is met; the overview owns it, and it owns the steps */
    track score;
    track level;
    uint64_t last_seen_us;
} history;

typedef struct survey {
    replay_summary *summary;
    history *members; /* by id */
    history *teams;
    replay_chunk chunk; /* that is being read */
    bool chunk_has_frames;
    bool chunk_has_level;
    uint64_t time_us;
    size_t entry_count;
    sk_status status;
    sk_error *error;
} survey;

static json_t *to_json_time(uint64_t time_us)
{
    return to_json_number((double)time_us / MICROSECONDS);
}

/* Unlike to_json_text, it keeps an empty text. */
static json_t *to_json_string(const char *text)
{
    return text[0] != '\0' ? to_json_text(text) : json_string("");
}

static void need_memory(survey *self, bool has_it)
{
    if (!has_it && self->status == SK_OK) {
        self->status = skk_out_of_memory(self->error);
    }
}

static void set(survey *self, json_t *object, const char *key, json_t *value)
{
    need_memory(self, json_object_set_new(object, key, value) == 0);
}

static void append(survey *self, json_t *list, json_t *entry)
{
    if (++self->entry_count > REPLAY_MAX_ENTRIES && self->status == SK_OK) {
        self->status = skk_fail(self->error, SK_FULL,
                                "more than the limit of %d kills, changes of score and other "
                                "events; record a shorter match",
                                REPLAY_MAX_ENTRIES);
    }
    need_memory(self, json_array_append_new(list, entry) == 0);
}

static void follow(survey *self, track *series, int64_t value)
{
    if (json_array_size(series->steps) == 0 || value != series->value) {
        append(self, series->steps,
               json_pack("[o, I]", to_json_time(self->time_us), (json_int_t)value));
        series->value = value;
    }
}

/* NULL for an id out of range, and after a failure. */
static history *find_history(survey *self, history *all, uint32_t id, const char *list)
{
    if (id >= SK_RECORDING_MAX_MEMBERS || self->status != SK_OK) {
        return NULL;
    }

    history *found = &all[id];
    if (found->entry == NULL) {
        found->entry = json_pack("{s:I, s:[], s:[]}", "id", (json_int_t)id, "scores", "levels");
        found->score.steps = json_object_get(found->entry, "scores");
        found->level.steps = json_object_get(found->entry, "levels");
        append(self, json_object_get(self->summary->overview, list), found->entry);
    }
    return self->status == SK_OK ? found : NULL;
}

static void on_level(const void *bytes, size_t size, void *user)
{
    survey *self = user;
    if (self->status == SK_OK) {
        sk_level *level = NULL;
        self->status = sk_level_load(bytes, size, NULL, &level, self->error);
        sk_level_destroy(level);
        self->chunk_has_level = true;
    }
}

static void on_frame(uint64_t time_us, bool is_keyframe, void *user)
{
    (void)is_keyframe;
    survey *self = user;
    self->time_us = time_us;
    if (!self->chunk_has_frames) {
        self->chunk.start_us = time_us;
        self->chunk_has_frames = true;
    }
}

static void on_member(const sk_recorded_member *member, void *user)
{
    survey *self = user;
    history *past = find_history(self, self->members, member->id, "members");
    if (past == NULL) {
        return;
    }

    set(self, past->entry, "name", to_json_string(member->name));
    set(self, past->entry, "team", json_integer(member->team));
    if (member->bot_level > 0) {
        follow(self, &past->level, member->bot_level);
    }
}

static void on_state(const sk_recorded_state *state, void *user)
{
    survey *self = user;
    if (self->status == SK_OK && state->id < SK_RECORDING_MAX_MEMBERS &&
        self->members[state->id].entry != NULL) {
        history *past = &self->members[state->id];
        follow(self, &past->score, state->score);
        past->last_seen_us = self->time_us;
    }
}

/* The rest are many, and over at once: the page takes those from the chunk that it is playing. */
static bool is_lasting(uint32_t kind)
{
    return kind != SK_RECORDED_SPAWN && kind != SK_RECORDED_SHOT && kind != SK_RECORDED_HIT &&
           kind != SK_RECORDED_PICKUP && kind != SK_RECORDED_EXPLOSION &&
           kind != SK_RECORDED_GADGET;
}

static void on_event(const sk_recorded_event *event, void *user)
{
    survey *self = user;
    if (self->status != SK_OK || !is_lasting(event->kind)) {
        return;
    }

    append(self, json_object_get(self->summary->overview, "events"),
           json_pack("[I, o, I, I, o, o, o, o]", (json_int_t)event->kind,
                     to_json_time(event->time_us), (json_int_t)event->id, (json_int_t)event->other,
                     to_json_position(event->position), to_json_position(event->end),
                     to_json_number(event->amount), to_json_string(event->cause)));
}

static void on_record(uint32_t tag, const void *record, void *user)
{
    survey *self = user;
    if (tag == SK_TAG_TEAM) {
        const sk_recorded_team *team = record;
        history *past = find_history(self, self->teams, team->team, "teams");
        if (past != NULL) {
            follow(self, &past->score, team->score);
        }
    }
}

static void on_chunk(size_t offset, size_t size, void *user)
{
    survey *self = user;
    replay_summary *summary = self->summary;
    self->chunk.offset = offset;
    self->chunk.size = size;

    if (self->chunk_has_level) {
        summary->level_chunk = self->chunk;
    }
    if (self->chunk_has_frames) {
        need_memory(self, SKK_PUSH(summary->chunks, self->chunk));
        summary->end_us = self->time_us;
    }
    self->chunk_has_level = false;
    self->chunk_has_frames = false;
}

static void conclude(survey *self)
{
    replay_summary *summary = self->summary;
    for (uint32_t id = 0; id < SK_RECORDING_MAX_MEMBERS; id++) {
        const history *past = &self->members[id];
        if (past->entry != NULL) {
            set(self, past->entry, "until", to_json_time(past->last_seen_us));
            summary->member_count++;
        }
    }

    set(self, summary->overview, "end", to_json_time(summary->end_us));
    set(self, summary->overview, "problem", to_json_text(summary->problem.message));
}

static sk_status read_recording(survey *self, const void *bytes, size_t size)
{
    replay_summary *summary = self->summary;
    sk_recording_visitor visitor = {
        .size = sizeof visitor,
        .level = on_level,
        .frame = on_frame,
        .member = on_member,
        .state = on_state,
        .event = on_event,
        .record = on_record,
        .chunk = on_chunk,
        .user = self,
    };
    sk_status status = sk_recording_read(bytes, size, &visitor, NULL, &summary->problem);
    summary->is_whole = status == SK_OK;

    if (self->status != SK_OK) {
        return self->status;
    }
    if (summary->chunks.count == 0 && !summary->is_whole) {
        return skk_fail(self->error, SK_BAD_DATA, "nothing to play: %s", summary->problem.message);
    }
    if (summary->chunks.count == 0 || summary->level_chunk.size == 0) {
        return skk_fail(self->error, SK_BAD_DATA, "nothing to play: the recording has no %s",
                        summary->chunks.count == 0 ? "frames" : "level");
    }

    conclude(self);
    return self->status;
}

sk_status replay_sum_up(const void *bytes, size_t size, replay_summary *out, sk_error *error)
{
    *out = (replay_summary){
        .overview = json_pack("{s:[], s:[], s:[]}", "members", "teams", "events"),
    };
    survey self = {
        .summary = out,
        .members = calloc(SK_RECORDING_MAX_MEMBERS, sizeof(history)),
        .teams = calloc(SK_RECORDING_MAX_MEMBERS, sizeof(history)),
        .error = error,
    };

    bool has_memory = out->overview != NULL && self.members != NULL && self.teams != NULL;
    sk_status status = has_memory ? read_recording(&self, bytes, size) : skk_out_of_memory(error);
    free(self.members);
    free(self.teams);
    return status;
}

void replay_summary_release(replay_summary *summary)
{
    json_decref(summary->overview);
    free(summary->chunks.items);
}
