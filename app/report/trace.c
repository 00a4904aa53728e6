#include "report/trace.h"

#include "match/clock.h"
#include "report/level_report.h"

#include <skirmish/objectives.h>

#include <errno.h>

void trace_write(trace *log, double time_s, const char *event, json_t *fields)
{
    json_t *line = json_pack("{s:o, s:s}", "t", to_json_number(time_s), "event", event);
    if (json_object_update_new(line, fields) != 0) {
        json_decref(line);
        line = NULL;
    }

    if (!write_json_line(log->stream, line) && log->failure == 0) {
        log->failure = errno;
    }
}

static const char *kind_of(const arena_player *state)
{
    if (state->drone != ARENA_NO_DRONE) {
        return "drone";
    }
    return state->chassis == ARENA_ON_FOOT ? "soldier" : "vehicle";
}

json_t *trace_describe_soldier(uint32_t id, const arena_player *state)
{
    json_t *fields = json_object();

    json_object_set_new(fields, "id", to_json_id(id));
    json_object_set_new(fields, "kind", json_string(kind_of(state)));
    json_object_set_new(fields, "team", json_integer(state->team));
    json_object_set_new(fields, "alive", json_boolean(state->alive));
    json_object_set_new(fields, "pos", to_json_position(state->position));
    json_object_set_new(fields, "yaw", to_json_number(state->yaw));
    json_object_set_new(fields, "pitch", to_json_number(state->pitch));
    return fields;
}

static json_t *group_to_json(uint32_t group)
{
    return group != 0 ? json_integer(group) : json_null();
}

static void describe_drone(const match *game, const arena_player *state, json_t *fields)
{
    sk_drone_state drone = {.size = sizeof drone};
    sk_drone_get_state(arena_world(game->arena), state->unit, &drone);
    uint32_t target = arena_player_of_unit(game->arena, drone.target);

    json_object_set_new(fields, "type", json_string(arena_drone_name(state->drone)));
    json_object_set_new(fields, "roll", to_json_number(drone.roll));
    json_object_set_new(fields, "target",
                        to_json_id(target != SK_NONE ? game->id_of_player[target] : SK_NONE));
}

static void describe_body(const match *game, const arena_player *state, json_t *fields)
{
    if (state->drone != ARENA_NO_DRONE) {
        describe_drone(game, state, fields);
        return;
    }
    if (state->chassis != ARENA_ON_FOOT) {
        json_object_set_new(fields, "type", json_string(arena_chassis_name(state->chassis)));
        json_object_set_new(fields, "immobile", json_boolean(state->flags & SK_UNIT_IMMOBILE));
        json_object_set_new(fields, "disarmed", json_boolean(state->flags & SK_UNIT_DISARMED));
        return;
    }

    json_object_set_new(fields, "group", group_to_json(state->group));
    json_object_set_new(fields, "stance", json_string(scenario_stance_names[state->stance]));
    json_object_set_new(fields, "downed", json_boolean(state->flags & SK_UNIT_DOWNED));
    if (state->vehicle != SK_NONE) {
        json_object_set_new(fields, "vehicle", to_json_id(game->id_of_player[state->vehicle]));
    }
}

static json_t *describe_unit(const match *game, uint32_t id)
{
    const arena_player *state = &game->cast[id].state;
    const char *role =
        state->alive && state->is_bot ? sk_bot_role(arena_world(game->arena), state->unit) : "";
    json_t *fields = trace_describe_soldier(id, state);

    json_object_set_new(fields, "health", to_json_number(state->health));
    json_object_set_new(fields, "weapon", to_json_text(arena_weapon_name(state->weapon)));
    json_object_set_new(fields, "activity", to_json_text(match_activity(game, id)));
    json_object_set_new(fields, "role", to_json_text(role));
    describe_body(game, state, fields);
    return fields;
}

static json_t *describe_crossing(const match *game, const match_crossing *crossing)
{
    sk_link link = {.size = sizeof link};
    sk_level_get_link(game->plan->map.level, crossing->link, &link);
    json_t *fields = json_object();

    json_object_set_new(fields, "id", to_json_id(crossing->id));
    json_object_set_new(fields, "link", to_json_id(crossing->link));
    json_object_set_new(fields, "kind", to_json_text(link_kind_name(link.kind)));
    json_object_set_new(fields, "ok", json_boolean(crossing->succeeded));
    json_object_set_new(fields, "pos", to_json_position(crossing->position));
    return fields;
}

static json_t *describe_level_change(const match_level_change *entry)
{
    const sk_skill_change *change = &entry->change;
    json_t *fields = json_object();

    json_object_set_new(fields, "id", to_json_id(entry->id));
    json_object_set_new(fields, "from", json_integer(change->from));
    json_object_set_new(fields, "to", json_integer(change->to));
    json_object_set_new(fields, "reason", to_json_text(sk_director_reason_name(change->reason)));
    json_object_set_new(fields, "kill_rate", to_json_number(change->kill_rate));
    json_object_set_new(fields, "lead", to_json_number(change->lead));
    return fields;
}

static void describe_member(const match_member *member, json_t *fields)
{
    json_object_set_new(fields, "name", to_json_text(member->unit.name));
    json_object_set_new(fields, "team", json_integer(member->state.team));
}

static const char *describe_flag(const arena_event *event, const char *change, json_t *fields)
{
    json_object_set_new(fields, "flag", json_integer(event->other));
    json_object_set_new(fields, "change", json_string(change));
    json_object_set_new(fields, "cause", to_json_text(event->cause));
    return "flag";
}

static const char *describe_lob(const match *game, const arena_event *event, json_t *fields)
{
    const arena_player *shooter = &game->cast[event->player].state;
    json_object_set_new(fields, "team", json_integer(shooter->team));
    json_object_set_new(fields, "group", group_to_json(shooter->group));
    json_object_set_new(fields, "weapon", to_json_text(event->cause));
    json_object_set_new(fields, "round", to_json_text(arena_round_name(event->other)));
    json_object_set_new(fields, "aim", to_json_position(event->end));
    json_object_set_new(fields, "danger_radius", to_json_number(event->amount));
    return "lob";
}

static const char *describe_burst(const arena_event *event, const char *name, json_t *fields)
{
    json_object_set_new(fields, "weapon", to_json_text(event->cause));
    json_object_set_new(fields, "round", to_json_text(arena_round_name(event->other)));
    json_object_set_new(fields, "radius", to_json_number(event->amount));
    return name;
}

static const char *describe_deed(const arena_event *event, const char *name, json_t *fields)
{
    json_object_set_new(fields, "by", to_json_id(event->other));
    json_object_set_new(fields, "cause", to_json_text(event->cause));
    return name;
}

static const char *describe_drone_end(const arena_event *event, json_t *fields)
{
    json_object_set_new(fields, "outcome", to_json_text(event->cause));
    json_object_set_new(fields, "target", to_json_id(event->other));
    json_object_set_new(fields, "face", to_json_text(event->face));
    return "drone_end";
}

static json_t *describe_detail_change(const match_detail_change *change)
{
    static const char *const tiers[] = {"full", "reduced", "asleep"};
    return json_pack("{s:o, s:s}", "group", group_to_json(change->group), "tier",
                     tiers[change->tier]);
}

/* The event's name in the trace, or NULL for one that is left out. */
static const char *describe_event(const match *game, const arena_event *event, json_t *fields)
{
    const char *subject = event->kind == ARENA_EVENT_KILL ? "victim" : "id";
    json_object_set_new(fields, subject, to_json_id(event->player));

    switch (event->kind) {
    case ARENA_EVENT_SPAWN:
        return "spawn";
    case ARENA_EVENT_SHOT:
        json_object_set_new(fields, "weapon", to_json_text(event->cause));
        return "shot";
    case ARENA_EVENT_KILL:
        json_object_set_new(fields, "killer", to_json_id(event->other));
        json_object_set_new(fields, "cause", to_json_text(event->cause));
        return "kill";
    case ARENA_EVENT_PICKUP:
        json_object_set_new(fields, "item", to_json_text(event->cause));
        return "pickup";
    case ARENA_EVENT_STUCK:
        json_object_set_new(fields, "cause", to_json_text(event->cause));
        json_object_set_new(fields, "seconds", to_json_number(event->amount));
        return "stuck";
    case ARENA_EVENT_GADGET:
        json_object_set_new(fields, "gadget", to_json_text(event->cause));
        return "gadget";
    case ARENA_EVENT_FLAG_TAKEN:
        return describe_flag(event, "taken", fields);
    case ARENA_EVENT_FLAG_DROPPED:
        return describe_flag(event, "dropped", fields);
    case ARENA_EVENT_FLAG_RETURNED:
        return describe_flag(event, "returned", fields);
    case ARENA_EVENT_CAPTURE:
        json_object_set_new(fields, "team", json_integer(game->cast[event->player].state.team));
        return "capture";
    case ARENA_EVENT_LOB:
        return describe_lob(game, event, fields);
    case ARENA_EVENT_EXPLOSION:
        return describe_burst(event, "explosion", fields);
    case ARENA_EVENT_SMOKE:
        return describe_burst(event, "smoke", fields);
    case ARENA_EVENT_DOWNED:
        return describe_deed(event, "downed", fields);
    case ARENA_EVENT_REVIVED:
        return describe_deed(event, "revived", fields);
    case ARENA_EVENT_DISABLED:
        return describe_deed(event, "disabled", fields);
    case ARENA_EVENT_DRONE_END:
        return describe_drone_end(event, fields);
    case ARENA_EVENT_JOIN:
    case ARENA_EVENT_LEAVE:
        describe_member(&game->cast[event->player], fields);
        return event->kind == ARENA_EVENT_JOIN ? "join" : "leave";
    default:
        return NULL;
    }
}

static void write_event(trace *log, const match *game, const arena_event *event)
{
    json_t *fields = json_object();
    const char *name = describe_event(game, event, fields);
    if (name == NULL) {
        json_decref(fields);
        return;
    }

    if (event->kind != ARENA_EVENT_JOIN && event->kind != ARENA_EVENT_LEAVE) {
        json_object_set_new(fields, "pos", to_json_position(event->position));
    }
    trace_write(log, game->time_s, name, fields);
}

void trace_step(trace *log, const match *game)
{
    for (size_t index = 0; index < game->events.count; index++) {
        write_event(log, game, &game->events.items[index]);
    }
    for (size_t index = 0; index < game->crossings.count; index++) {
        trace_write(log, game->time_s, "link",
                    describe_crossing(game, &game->crossings.items[index]));
    }
    for (size_t index = 0; index < game->level_changes.count; index++) {
        trace_write(log, game->time_s, "level",
                    describe_level_change(&game->level_changes.items[index]));
    }
    for (size_t index = 0; index < game->detail_changes.count; index++) {
        trace_write(log, game->time_s, "detail",
                    describe_detail_change(&game->detail_changes.items[index]));
    }

    if (!clock_take_sample(game->plan, game->time_s, log->interval_s, &log->next_sample_s)) {
        return;
    }
    for (uint32_t id = 0; id < game->cast_size; id++) {
        if (game->cast[id].player != SK_NONE) {
            trace_write(log, game->time_s, "unit", describe_unit(game, id));
        }
    }
}
