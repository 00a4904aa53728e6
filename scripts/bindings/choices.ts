// What the headers cannot say: better names than the rules give, and what is not mechanical.

type Table<Value> = Readonly<Record<string, Value>>;

/** Types whose plain names would clash with those of .NET, Unity or Godot, or say too little. */
export const typeNames: Table<string> = {
    sk_action_context: "RawActionContext",
    sk_action_type: "RawActionType",
    sk_allocator: "MemoryAllocator",
    sk_carried: "CarriedWeapon",
    sk_corner: "PathCorner",
    sk_drawer: "RawDrawer",
    sk_error: "RawError",
    sk_event: "WorldEvent",
    sk_hit: "LevelHit",
    sk_input: "BotInput",
    sk_intent: "BotIntent",
    sk_path: "PathInfo",
    sk_plane: "VolumePlane",
    sk_point: "LevelPoint",
    sk_random: "RandomStream",
    sk_range: "ValueRange",
    sk_ray: "RayQuery",
    sk_task: "TaskCallback",
    sk_volume: "LevelVolume",
};

/** By the first member of each. The others are named for the start that their members share. */
export const enumNames: Table<string> = {
    SK_ACTION_GROUP: "Sk",
    SK_ACTION_IS_WAITING: "ActionStatus",
    SK_ACTION_PASS: "ActionResult",
    SK_AIM_DOWN_SIGHTS: "AimFrameFlags",
    SK_AIM_FIRE: "AimFlags",
    SK_BACKFILL_JOIN: "BackfillKind",
    SK_BUILTIN_CHOOSE_TARGET: "BuiltinAction",
    SK_BUILTIN_DRONE_EXPIRE: "BuiltinDroneAction",
    SK_BUTTON_FIRE: "Buttons",
    SK_CANDIDATE_VISIBLE: "CandidateFlags",
    SK_CONTACT_HEARD: "ContactSource",
    SK_DEVICE_TOUCH: "AimDevice",
    SK_DRONE_BURST: "DroneOutcome",
    SK_EVENT_ENEMY_SPOTTED: "EventKind",
    SK_GADGET_AT_ENEMY: "GadgetAim",
    SK_HISTORY_STARTED: "HistoryKind",
    SK_HULL_FRONT: "HullFace",
    SK_HUNT_INFANTRY: "DroneTargets",
    SK_INK_ATTACHED: "InkFlags",
    SK_INPUT_FOR_SHOW: "InputFlags",
    SK_INTENT_TRAVELS: "IntentFlags",
    SK_KIND_SOLDIER: "UnitKind",
    SK_LAUNCHER_UNDER_BARREL: "LauncherMount",
    SK_LAYER_MESH: "DrawLayers",
    SK_LINK_WALK: "LinkKind",
    SK_LOAD_BEST: "SnapshotPart",
    SK_MASK_SIGHT: "RayMask",
    SK_MOVER_DOOR: "MoverKind",
    SK_OCCASION_ENEMY_IN_SIGHT: "Occasions",
    SK_OK: "Status",
    SK_ORDER_HOLD: "OrderKind",
    SK_PART_GEOMETRY: "LevelParts",
    SK_PICKUP_HEALTH: "PickupKind",
    SK_POINT_SPAWN: "PointKind",
    SK_RAYS_BY_LEVEL: "RaySource",
    SK_RAY_PENDING: "RayAnswer",
    SK_REASON_ESTIMATE: "SkillReason",
    SK_ROUNDS_WITHHELD: "RoundEventKind",
    SK_SAMPLE_JUMP: "SampleFlags",
    SK_SNAPSHOT_WORLD: "SnapshotScope",
    SK_SQUAD_SHARES: "SquadAbilities",
    SK_TASK_TOUCH: "ObjectiveTask",
    SK_TRAIT_SCRIPTED: "UnitTraits",
    SK_TRAVEL_UNDER_WAY: "TravelStatus",
    SK_TUNABLE_NUMBER: "TunableType",
    SK_TURNS_TOGETHER: "TurnOrder",
    SK_UNIT_DEAD: "UnitFlags",
    SK_VOLUME_HAZARD: "VolumeKind",
    SK_WAYPOINT_GENERATED: "WaypointFlags",
};

/** These share their numbers with the game's own, so they are constants and not enums. */
export const openEnums = new Set(["Sk", "BuiltinAction", "BuiltinDroneAction", "Lane"]);

/**
 * The types of integers whose comments do not start by naming an enum: by "owner.name", or by name
 * wherever it occurs. A function's result is called "result".
 */
export const integerTypes: Table<string> = {
    area: "Area",
    buttons: "Buttons",
    mask: "RayMask",
    parts: "LevelParts",
    stance: "Stance",
    "sk_action_info.blocking": "bool",
    "sk_aim_player.assist": "bool",
    "sk_aim_player.auto_fire": "bool",
    "sk_bot_def.simulates_human": "bool",
    "sk_director_reason_name.reason": "SkillReason",
    "sk_hit.started_deep": "bool",
    "sk_level_add_nav_triangles.areas": "Area",
    "sk_level_touches.kind": "VolumeKind",
    "sk_mind_go_to.result": "TravelStatus",
    "sk_mind_read_ray.result": "RayAnswer",
    "sk_path.has_more": "bool",
    "sk_snapshot_info.same_version": "bool",
    "sk_tunable.per_level": "bool",
    "sk_world_load.part": "SnapshotPart",
};

/** Fields that describe a pointer beside them, and that the binding fills in with it. */
export const rawFields = new Set([
    "sk_action_def.state_size",
    "sk_aim_frame.candidate_count",
    "sk_aim_frame.candidate_stride",
    "sk_aim_frame.hitbox_count",
    "sk_backfill_def.name_count",
    "sk_drone_selection.linked_count",
    "sk_path_query.added_link_count",
]);

/** Types beside a handle's own that get its methods: all but some, or those that only read. */
export const views: Table<{ name: string; onlyReads: boolean; without: string[] }> = {
    sk_action_list: { name: "ActionListView", onlyReads: false, without: ["Update"] },
    sk_mind: { name: "MindView", onlyReads: true, without: [] },
};

/** Types that point into memory which lasts for a callback, and so must stay on the stack. */
export const stackTypes = new Set(["ActionListView", "Mind"]);

/** A method's name starts with the first of these that its function's name holds. */
export const verbs = new Set(
    `add answer apply ask build change count create destroy find get give hold link list load
    locate look move next pin press rank read record remove replace report reset save select set start
    step stop take update walk`.split(/\s+/),
);

export const methodNames: Table<string> = {
    sk_action_list_record_count: "RecordCount",
    sk_backfill_team_for_human: "GetTeamForHuman",
    sk_body_steer_in_air: "SteerInAir",
    sk_bot_save_sync: "SaveSync",
    sk_director_next_change: "NextSkillChange",
    sk_director_pin_bot: "PinBot",
    sk_director_pin_team: "PinTeam",
    sk_director_reason_name: "NameOf",
    sk_drone_attack: "OrderDroneToAttack",
    sk_drone_hunt_at: "OrderDroneToHuntAt",
    sk_group_hand_over: "HandOverGroup",
    sk_squad_give_order: "GiveOrder",
    sk_tuning_copy: "CopyFrom",
    sk_tuning_level_count: "LevelCount",
    sk_unit_exists: "UnitExists",
    sk_unit_give_rounds: "GiveRounds",
    sk_unit_give_weapon: "GiveWeapon",
    sk_unit_hand_over: "HandOverUnit",
    sk_unit_hand_to_server: "HandToServer",
    sk_unit_take_weapon: "TakeWeapon",
    sk_waypoint_link: "LinkWaypoints",
    sk_weapon_set_launcher: "SetLauncher",
    sk_world_waypoint_count: "WaypointCount",
};

/** By "function.parameter". */
export const defaultArguments: Table<string> = {
    "sk_level_add_box.mask": "RayMask.Solid",
    "sk_level_add_box.mover": "Sk.None",
    "sk_level_add_polygon.area": "Area.Ground",
    "sk_level_add_volume.planes": "default",
    "sk_report_shot.suppressed": "false",
    "sk_unit_give_weapon.loaded": "0",
    "sk_unit_give_weapon.reserve": "0",
};

/** Methods that return their status, with the failures that are a normal part of play. */
export const expectedFailures: Table<string[]> = {
    sk_route_record: ["Full"],
    sk_unit_set_claim: ["Outdated"],
    sk_world_answer_ray: ["Outdated"],
    sk_world_load_sync: ["Outdated", "NotFound"],
    sk_world_load_waypoints: [],
};

/**
 * Functions that the written part of the binding calls in its own way, besides those that make or
 * destroy a handle. The generator checks that it does.
 */
export const writtenByHand = new Set(
    `sk_action_add sk_action_explain sk_action_register sk_aim_shortlist sk_aim_update
    sk_backfill_start sk_bot_actions sk_bot_mind sk_drones_disable sk_drones_enable
    sk_level_add_nav_triangles sk_level_add_triangles sk_level_blocked sk_level_cast_box
    sk_level_cast_capsule sk_level_cast_ray sk_level_draw sk_mind_random sk_path_costs_to
    sk_path_find sk_tuning_change sk_world_action_registry sk_world_add_walkway
    sk_world_answer_rays sk_world_awake_bots sk_world_change_tuning sk_world_draw
    sk_world_get_link sk_world_load sk_world_prepare_query sk_world_rays sk_world_step
    sk_world_tuning`.split(/\s+/),
);
