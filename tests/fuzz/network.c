/* What a server reads from players, the game master and HTTP, and what a client predicts from.
 * An input is a script for session.h, or else STATE_MAGIC and a player's state. */
#include "fuzz/session.h"
#include "fuzz/targets.h"
#include "fuzz/yard.h"

#include <arena/prediction.h>

#define STATE_MAGIC "STAT"

/* In these, ' stands for ", and # for the player's id. The yard's squad is 1, its vehicle 4 and its
 * drone 6. */
#define PLAYER "p{'type':'hello','version':1,'role':'player','name':' Zoë\\u200b  7','team':1}\n"
#define MASTER "m{'type':'hello','version':1,'role':'master','token':'" SESSION_TOKEN "'}\n"

enum {
    PREDICTED_STEPS = 12
};

static const struct {
    const char *name;
    const char *script;
} SCRIPTS[] = {
    {"players", PLAYER "p{'type':'ping','time':1.5}\n"
                       "s\n"
                       "q{'type':'hello','version':1,'role':'player'}\n"
                       "xp\n"},
    {"watching", MASTER "m{'type':'watch','layers':2047,'unit':'all'}\n"
                        "s\n"
                        "m{'type':'watch','layers':32,'unit':2}\n"},
    {"squads",
     MASTER "m{'type':'place_squad','request':1,'team':2,'at':[30,0,0],'yaw':90,'size':2,"
            "'level':2,'formation':'line','kind':'mixed'}\n"
            "m{'type':'order_squad','squad':1,'order':'patrol','points':[[0,0,0],[9,0,0]],"
            "'radius':5}\n"
            "s\n"
            "m{'type':'remove','units':[2,3]}\n"},
    {"vehicles", MASTER "m{'type':'place_vehicle','team':1,'at':[-35,0,0],'crew':2,'kind':'tank'}\n"
                        "m{'type':'order_vehicle','unit':4,'points':[[40,0,0]],'loop':true}\n"
                        "s\n"
                        "m{'type':'remove','units':[4]}\n"},
    {"drones",
     MASTER "m{'type':'place_drones','team':2,'at':[30,0,0],'count':2,'autonomous':true,"
            "'kind':'anti_personnel','targets':'both','speed':20,'height':9,'search_radius':90,"
            "'lifetime':30}\n"
            "m{'type':'order_drones','units':[6],'attack':4}\n"
            "m{'type':'order_drones','units':[6],'hunt_at':[0,0,0]}\n"
            "m{'type':'set_autonomy','on':false,'at':[30,9,0],'radius':20}\n"
            "m{'type':'take_drone','unit':6}\n"
            "m{'type':'fly_drone','forward':1,'right':0.5,'yaw':90,'pitch':-9,'rise':true}\n"
            "s\n"
            "m{'type':'release_drone'}\n"},
    {"tuning",
     MASTER "m{'type':'set_tunable','key':'levels.1.reaction_time','value':[0.2,0.3]}\n"
            "m{'type':'set_tunable','key':'level_count','value':2}\n"
            "s\n"
            "m{'type':'reset_tunables','key':'level_count'}\n"
            "h|/tuning|||127.0.0.1:7770||Bearer " SESSION_TOKEN "|22|senses.sight_range: 50\n"
            "m{'type':'reset_tunables'}\n"},
    {"ways", PLAYER MASTER "m{'type':'add_waypoint','at':[5,0,5],'weight':2}\n"
                           "m{'type':'change_waypoint','waypoint':1,'at':[6,0,5],'weight':3}\n"
                           "m{'type':'delete_waypoint','waypoint':0}\n"
                           "m{'type':'record_route','unit':#}\n"
                           "s\n"
                           "m{'type':'finish_route','keep':true}\n"
                           "m{'type':'delete_route','route':0}\n"
                           "m{'type':'save_ways'}\n"},
    {"pages", "h/level||||[::1]:7770||||\n"
              "h||/play.css||den.local|http://den.local|||\n"
              "h/socket|||websocket|localhost:7770|https://localhost:7770|||\n"},
};

static sk_input running_and_firing(void)
{
    return (sk_input){.size = sizeof(sk_input),
                      .buttons = SK_BUTTON_FIRE | SK_BUTTON_JUMP,
                      .forward = 1.0f,
                      .yaw = 1.0f,
                      .weapon = SK_NONE,
                      .round = SK_NONE};
}

static sk_status predict(blob state, sk_error *error)
{
    arena_predictor *predictor;
    must(arena_predictor_create(yard_level(), 0.05f, &predictor, error), error);
    sk_status status = arena_predictor_correct(predictor, state.bytes, state.size);

    for (int step = 0; step < PREDICTED_STEPS && status == SK_OK; step++) {
        sk_input input = running_and_firing();
        uint8_t sent[ARENA_INPUT_BYTES];
        arena_predictor_step(predictor, &input, 0.0, sent);
        for (arena_event event; arena_predictor_next_event(predictor, &event);) {
            fputs(event.cause, nowhere());
        }
        if (step == 2) {
            arena_predictor_correct(predictor, state.bytes, state.size);
        }
        arena_predictor_get(predictor);
    }
    arena_predictor_destroy(predictor);
    return status == SK_OK ? SK_OK : skk_fail(error, status, "%s", sk_status_text(status));
}

static sk_status run(blob input, sk_error *error)
{
    if (blob_starts_with(input, STATE_MAGIC)) {
        size_t skipped = strlen(STATE_MAGIC);
        return predict((blob){input.bytes + skipped, input.size - skipped}, error);
    }

    session live;
    session_open(&live);
    session_follow(&live, input);
    session_close(&live);
    return SK_OK;
}

static blob spell_out(const char *script, uint32_t player_id)
{
    char id[16];
    (void)snprintf(id, sizeof id, "%u", player_id);

    blob text = {0};
    for (; *script != '\0'; script++) {
        const char *piece = *script == '#' ? id : *script == '\'' ? "\"" : script;
        blob_append(&text, piece, piece == id ? strlen(id) : 1);
    }
    return text;
}

/* The player joins, and runs and fires. */
static blob script_of_inputs(void)
{
    blob script = spell_out(PLAYER, 0);
    for (uint32_t number = 1; number <= 6; number++) {
        struct {
            uint32_t number, seen_ms;
            float forward, right, yaw, pitch;
            uint8_t buttons, weapon, gadget, stance;
        } input = {number, 50, 1.0f, 0.5f, 1.0f, 0.25f, SK_BUTTON_FIRE, ARENA_MACHINEGUN, 0, 0};

        const char *ending = number % 3 == 0 ? "\ns\n" : "\n";
        blob_append(&script, "b", 1);
        blob_append(&script, &input, sizeof input);
        blob_append(&script, ending, strlen(ending));
    }
    return script;
}

static void write_seeds(const char *folder)
{
    session live;
    blob inputs = script_of_inputs();
    session_open(&live);
    session_follow(&live, inputs);
    write_seed(folder, "inputs", inputs);

    const client *player = &live.host->clients[0];
    require(player->role == CLIENT_PLAYER);
    for (size_t index = 0; index < COUNT_OF(SCRIPTS); index++) {
        write_seed(folder, SCRIPTS[index].name, spell_out(SCRIPTS[index].script, player->id));
    }

    /* It starts with the number of the last input played, and a new predictor has sent none. */
    uint8_t bytes[ARENA_MAX_STATE_BYTES];
    size_t size = arena_remotes_write_state(live.host->remotes, player->player, bytes);
    memset(bytes, 0, sizeof(uint32_t));

    blob state = blob_copy(STATE_MAGIC, strlen(STATE_MAGIC));
    blob_append(&state, bytes, size);
    write_seed(folder, "state", state);
    session_close(&live);
}

const fuzz_target network_target = {"network", run, write_seeds};
