level_count: 5
think:
  rate: 20
  decision_rate: 4
  personality: 1
senses:
  sight_range: 77
  faint_range: 6
  hearing_blur: 0.12
  suppressed_share: 0.15
  memory_time: 10
  ray_timeout: 0.6
aim:
  first_error: 2.5
  settle_time: 0.4
assist:
  touch.strength: 0.75
  touch.outer_margin: 4
  touch.rise_rate: 4
  touch.sample_gap: 0.05
  gamepad.strength: 0.7
  gamepad.outer_margin: 3.5
  gamepad.rise_rate: 3.5
  gamepad.sample_gap: 0.02
  decay_rate: 0.8
  growth_rate: 3
  outer_speed_deg: 30
  inner_speed_deg: 60
  smoothing: 0.025
  view_cone: 0.7
  max_distance: 150
  outside_grace: 1
  hidden_grace: 0.3
  switch_time: 0.3
  veteran_level: 50
  veteran_kill_rate: 1.5
  level_weight: 0.25
  veteran_strength: 0.1
  slowdown: 0
  magnetism_deg: 0
  fire_delay_factor: 0.8
  fire_delay_min: 0.1
  fire_delay_max: 0.6
  veteran_fire_delay: 1.6
  fire_linger: 0.5
fight:
  near_distance: 12
  strafe_time: [0.25, 0.8]
  press_odds: 1.2
  flee_odds: 0.3
  hurt_health: 0.55
pickups:
  know_state: true
  close_enough: 1.5
  reach: 120
  least_appeal: 4
roam:
  pause_chance: 0.35
  pause_time: [0.4, 1.2]
search:
  look_time: [0.6, 1.3]
paths:
  work_rate: 4000
  water_cost: 3
  ledge_cost: 1.15
  stuck_time: 0.7
squad:
  rate: 2
  share_delay: [1, 2.5]
  memory_time: 120
  reduce_distance: 600
  sleep_distance: 1200
  dead_band: 100
  reduced_rate: 5
  wake_check_time: 10
  wakeful_time: 30
lob:
  unseen_time: 8
  checks_arc: true
  scatter: 0.008
  at_clusters: true
  spares_rockets: true
  under_barrel_range: [300, 500]
  shoulder_range: [400, 700]
  least_range: 4
  danger_radius: 2.5
  friend_speed: 2
  first_delay: [1, 15]
  pause: 40
  pause_factor: [0.5, 1.5]
  hold_time: 10
  hold_distance: 300
  stands_up: true
  fragmentation_radius: 4
  withhold_distance: 700
tactics:
  engage_distance: 400
  fight_distance: 150
  close_distance: 50
  alert_time: 20
  duck_time: 1.5
  cover_distance: 15
  suppress_time: 15
  bound_distance: 25
  bound_pause: 3
  smoke_pause: 12
  flank_delay: 10
  helpers: 2
  help_distance: 500
drone:
  rate: 10
  acceleration: 25
  turn_speed_deg: 100
  wander_deg: 7
  descent_distance: 150
  look_ahead_time: 2
  circle_time: 10
  blast_radius: 10
  commit_distance: 40
  tracked_bonus: 700
  armour_bonus: 500
  neighbour_bonus: 60
  empty_penalty: 400
  knocked_out_penalty: 1500
  quota_penalty: 1500
  quota_margin: 0.25
  mark_time: 3
backfill:
  replace_delay: [4, 12]
  join_gap: [1, 3]
director:
  lowest_level: 1
  top_level: 0
  level_gap: 1.6
  window: 60
  least_fights: 8
  estimate_fights: 60
  guess_fights: 3
  human_edge: 1
  look_ahead: 50
  trail_margin: 0.5
  lead_margin: 3
  patience: 100
  rest: 4
  turn_rest: 20
  bot_rest: 10
  reversal_rest: 30
  onboarding_matches: 3
  onboarding_lead: 10
  onboarding_edge: 2
levels:
  -
    reaction_time: [0.6, 0.9]
    field_of_view_deg: 90
    turn_speed_deg: [140, 220]
    aim_speed: [3, 5]
    aim_error_deg: [4, 7]
    lead: [0.1, 0.6]
    hurt: 0.6
    burst_time: [0.3, 0.7]
    fire_pause: [0.5, 1.1]
    engage: 0.7
    prefer_humans: 0.3
    turn_on_attacker: 0.3
    target_distance: [5, 12]
    dodge_near: 0.3
    dodge_far: 0.1
    jump_near: 0.02
    jump_far: 0
    flee: 0.05
    evade: 0.1
    use_gadget: 0.04
    reload_grenade: 0.05
    reload_swap: 0.1
    chase: 0.5
    chase_time: [2, 5]
    fetch: 0.1
    run_speed: [0.65, 0.85]
    weapon_classes: 65535
    kill_rate: [0.4, 2]
  -
    reaction_time: [0.42, 0.6]
    field_of_view_deg: 95
    turn_speed_deg: [240, 340]
    aim_speed: [5, 8]
    aim_error_deg: [2.5, 4]
    lead: [0.4, 0.9]
    hurt: 0.8
    burst_time: [0.5, 1]
    fire_pause: [0.3, 0.7]
    engage: 0.85
    prefer_humans: 0.4
    turn_on_attacker: 0.45
    target_distance: [6, 14]
    dodge_near: 0.6
    dodge_far: 0.4
    jump_near: 0.08
    jump_far: 0.03
    flee: 0.15
    evade: 0.4
    use_gadget: 0.1
    reload_grenade: 0.2
    reload_swap: 0.4
    chase: 0.6
    chase_time: [3, 6]
    fetch: 0.3
    run_speed: [0.8, 0.95]
    weapon_classes: 65535
    kill_rate: [0.4, 2]
  -
    reaction_time: [0.3, 0.42]
    field_of_view_deg: 100
    turn_speed_deg: [380, 500]
    aim_speed: [9, 13]
    aim_error_deg: [1.4, 2.4]
    lead: [0.7, 1.05]
    hurt: 0.95
    burst_time: [0.8, 1.6]
    fire_pause: [0.15, 0.4]
    engage: 0.95
    prefer_humans: 0.5
    turn_on_attacker: 0.55
    target_distance: [8, 16]
    dodge_near: 0.85
    dodge_far: 0.75
    jump_near: 0.15
    jump_far: 0.05
    flee: 0.3
    evade: 0.75
    use_gadget: 0.2
    reload_grenade: 0.35
    reload_swap: 0.8
    chase: 0.7
    chase_time: [4, 7]
    fetch: 0.6
    run_speed: [0.95, 1]
    weapon_classes: 65535
    kill_rate: [0.45, 2.2]
  -
    reaction_time: [0.2, 0.26]
    field_of_view_deg: 110
    turn_speed_deg: [600, 720]
    aim_speed: [16, 22]
    aim_error_deg: [0.6, 1.2]
    lead: [0.95, 1.05]
    hurt: 1
    burst_time: [1.5, 3]
    fire_pause: [0.05, 0.15]
    engage: 1
    prefer_humans: 0.5
    turn_on_attacker: 0.6
    target_distance: [9, 18]
    dodge_near: 1
    dodge_far: 1
    jump_near: 0.2
    jump_far: 0.05
    flee: 0.5
    evade: 1
    use_gadget: 0.3
    reload_grenade: 0.5
    reload_swap: 1
    chase: 0.8
    chase_time: [4, 8]
    fetch: 1
    run_speed: [1, 1]
    weapon_classes: 65535
    kill_rate: [0.5, 2.5]
  -
    reaction_time: [0.2, 0.26]
    field_of_view_deg: 110
    turn_speed_deg: [600, 720]
    aim_speed: [16, 22]
    aim_error_deg: [0.6, 1.2]
    lead: [0.95, 1.05]
    hurt: 1
    burst_time: [1.5, 3]
    fire_pause: [0.05, 0.15]
    engage: 1
    prefer_humans: 0.5
    turn_on_attacker: 0.6
    target_distance: [9, 18]
    dodge_near: 1
    dodge_far: 1
    jump_near: 0.2
    jump_far: 0.05
    flee: 0.5
    evade: 1
    use_gadget: 0.3
    reload_grenade: 0.5
    reload_swap: 1
    chase: 0.8
    chase_time: [4, 8]
    fetch: 1
    run_speed: [1, 1]
    weapon_classes: 65535
    kill_rate: [0.5, 2.5]
