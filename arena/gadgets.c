/* Using gadgets: throwing a grenade or smoke, and healing. */
#include "match.h"

static bool can_use(const ari_life *life, uint32_t gadget)
{
    if (gadget < ARENA_WEAPON_COUNT || gadget >= ARENA_ITEM_COUNT) {
        return false;
    }

    bool is_wasted = ari_weapons[gadget].heals > 0.0f && life->health >= ARI_FULL_HEALTH;
    return life->gear.gadget_wait_s <= 0.0f && life->gear.reserve[gadget] > 0 && !is_wasted;
}

static void use(arena_match *match, ari_player *player, uint32_t gadget)
{
    const ari_weapon *kind = &ari_weapons[gadget];
    ari_life *life = &player->life;

    life->gear.reserve[gadget]--;
    life->gear.unreported |= 1U << gadget;
    life->gear.using_s = kind->use_s;
    life->gear.gadget_wait_s = kind->def.interval_s;

    player->figures.gadgets_used++;
    ari_make_sound(match, player, kind->sound_range);
    ari_emit(match, (arena_event){.kind = ARENA_EVENT_GADGET,
                                  .player = ari_number_of(match, player),
                                  .other = SK_NONE,
                                  .weapon = gadget,
                                  .cause = kind->name,
                                  .position = ari_position(player)});

    if (kind->heals > 0.0f) {
        life->health = sk_min(life->health + kind->heals, ARI_FULL_HEALTH);
    } else {
        ari_launch(match, player, gadget, SK_NONE, kind->def.damage);
    }
}

bool ari_handle_gadget(arena_match *match, ari_player *player, float dt)
{
    ari_gear *gear = &player->life.gear;
    gear->using_s = sk_max(gear->using_s - dt, 0.0f);
    gear->gadget_wait_s = sk_max(gear->gadget_wait_s - dt, 0.0f);

    bool asks = (player->input.buttons & SK_BUTTON_GADGET) != 0;
    if (asks && player->alive && can_use(&player->life, player->input.gadget)) {
        use(match, player, player->input.gadget);
    }
    return gear->using_s > 0.0f;
}
