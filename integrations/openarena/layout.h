/* Where OpenArena 0.8.8 for x86-64 keeps what we read, and the numbers that it gives to things.
 * Offsets are in bytes. */
#ifndef OA_LAYOUT_H
#define OA_LAYOUT_H

#define OA_MAX_CLIENTS 64
#define OA_MAX_ENTITIES 1024
#define OA_NO_ENTITY 1023
#define OA_INFO_BYTES 1024
#define OA_UNITS_A_METRE 32.0f
#define OA_FEET_BELOW_ORIGIN 24.0f

/* A game module whose records have other sizes has another layout. */
#define OA_ENTITY_BYTES 952
#define OA_CLIENT_BYTES 2128
#define OA_ITEM_BYTES 96

/* The engine's calls to the game. */
enum {
    OA_GAME_INIT = 0,
    OA_GAME_SHUTDOWN = 1,
    OA_GAME_CONNECT = 2,
    OA_GAME_BEGIN = 3,
    OA_GAME_USERINFO_CHANGED = 4,
    OA_GAME_DISCONNECT = 5,
    OA_GAME_RUN_FRAME = 8,
    OA_GAME_CONSOLE_COMMAND = 9,
    OA_GAME_BOT_FRAME = 10
};

/* The game's calls to the engine. */
enum {
    OA_PRINT = 0,
    OA_ERROR = 1,
    OA_CVAR_REGISTER = 3,
    OA_CVAR_SET = 5,
    OA_CVAR_NUMBER = 6,
    OA_CVAR_TEXT = 7,
    OA_WORD_COUNT = 8,
    OA_WORD = 9,
    OA_OPEN_FILE = 10,
    OA_READ_FILE = 11,
    OA_CLOSE_FILE = 13,
    OA_LOCATE_DATA = 15,
    OA_DROP_CLIENT = 16,
    OA_GET_USERINFO = 20,
    OA_SET_USERINFO = 21,
    OA_ALLOCATE_CLIENT = 34,
    OA_FREE_CLIENT = 35,
    OA_NEXT_MESSAGE = 210,
    OA_USER_COMMAND = 211
};

/* A player's state. */
enum {
    OA_PLAYER_MOVEMENT = 4,
    OA_PLAYER_ORIGIN = 20,
    OA_PLAYER_VELOCITY = 32,
    OA_PLAYER_DELTA_ANGLES = 56,
    OA_PLAYER_GROUND = 68,
    OA_PLAYER_EVENT_COUNT = 108,
    OA_PLAYER_EVENTS = 112, /* the last two */
    OA_PLAYER_WEAPON = 144,
    OA_PLAYER_VIEW = 152,
    OA_PLAYER_HEALTH = 184,
    OA_PLAYER_WEAPONS = 196,
    OA_PLAYER_ARMOUR = 200,
    OA_PLAYER_TEAM = 260,
    OA_PLAYER_SPAWN_COUNT = 264,
    OA_PLAYER_ATTACKER = 272,
    OA_PLAYER_POWERUPS = 312,
    OA_PLAYER_AMMO = 376
};

enum {
    OA_ENTITY_TYPE = 4,
    OA_ENTITY_FLAGS = 8,
    OA_ENTITY_MOTION = 12,
    OA_ENTITY_MOTION_START = 16,
    OA_ENTITY_MOTION_VELOCITY = 36,
    OA_ENTITY_MODEL = 160,
    OA_ENTITY_DROPPED = 164,
    OA_ENTITY_WEAPON = 192,
    OA_ENTITY_LINKED = 416,
    OA_ENTITY_SERVER_FLAGS = 424,
    OA_ENTITY_MIN = 436,
    OA_ENTITY_MAX = 448,
    OA_ENTITY_ORIGIN = 488,
    OA_ENTITY_OWNER = 512
};

/* An entry of the game's table of items. */
enum {
    OA_ITEM_AMOUNT = 64,
    OA_ITEM_KIND = 68,
    OA_ITEM_TAG = 72
};

enum {
    OA_TYPE_ITEM = 2,
    OA_TYPE_MISSILE = 3,
    OA_TYPE_MOVER = 4
};

enum {
    OA_KIND_WEAPON = 1,
    OA_KIND_AMMO = 2,
    OA_KIND_ARMOUR = 3,
    OA_KIND_HEALTH = 4,
    OA_KIND_POWERUP = 5,
    OA_KIND_FLAG = 8
};

enum {
    OA_POWERUP_QUAD = 1,
    OA_POWERUP_INVISIBILITY = 4,
    OA_POWERUP_FLIGHT = 6,
    OA_POWERUP_RED_FLAG = 7,
    OA_POWERUP_BLUE_FLAG = 8
};

enum {
    OA_EVENT_FIRST_FOOTSTEP = 1,
    OA_EVENT_LAST_FOOTSTEP = 5,
    OA_EVENT_FIRST_FALL = 10, /* then harder falls, a pad, a jump, water and pickups */
    OA_EVENT_LAST_PICKUP = 20,
    OA_EVENT_FIRE = 23
};

enum {
    OA_GAME_TYPE_TEAMS = 3, /* and all above */
    OA_GAME_TYPE_FLAGS = 4,
    OA_GAME_TYPE_LAST_STANDING = 10, /* this and the next have no teams after all */
    OA_GAME_TYPE_POSSESSION = 13
};

enum {
    OA_TEAM_RED = 1,
    OA_TEAM_BLUE = 2,
    OA_TEAM_SPECTATOR = 3
};

#define OA_MOVEMENT_NORMAL 0
#define OA_MOTION_FALLING 5
#define OA_FLAG_UNDRAWN 0x80
#define OA_SERVER_FLAG_BOT 8
#define OA_BUTTON_ATTACK 1
#define OA_WEAPON_SLOTS 16

#endif
