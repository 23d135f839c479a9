#include "host/hosting.h"
#include <stdio.h>

static const gait_host_input AHEAD = {.move_y = 1};

TEST(each_player_has_its_own_style_parameters_and_input)
{
    gait_host *host = open_floor();
    steps(host, 3);
    uint32_t usual = join(host, "classic", 0, 0), other = join(host, "adventurer", 10, 0);
    gait_host_player_desc desc = {"classic",        .params = &(gait_host_param){"walk_speed", "2"},
                                  .param_count = 1, .position.x = 5,
                                  .yaw = 90,        .user = 77};
    uint32_t slow = gait_host_add_player(host, &desc, &why);
    assert_near(look(host, slow).yaw, 90, 0);
    hold(host, usual, AHEAD);
    hold(host, slow, (gait_host_input){.move_y = -1});
    steps(host, 60);
    assert_near(look(host, usual).position.z, -6, 1e-6);
    assert_near(look(host, slow).position.z, 2, 1e-6);
    assert_near(look(host, other).position.z, 0, 1e-9);
    assert_int_equal(look(host, slow).user, 77);
    assert_int_equal(look(host, slow).ground.user, 1);

    assert_true(gait_host_remove_player(host, usual));
    assert_false(gait_host_remove_player(host, usual));
    assert_refused(gait_host_set_input(host, usual, &AHEAD, &why), "no player");
    steps(host, 60);
    assert_near(look(host, slow).position.z, 4, 1e-6);
    uint32_t left[4];
    assert_int_equal(gait_host_players(host, left, 4), 2);
    assert_true(left[0] == other && left[1] == slow);
    assert_true(gait_host_remove_player(host, other) && gait_host_remove_player(host, slow));
    steps(host, 1);
    assert_int_equal(gait_host_get(host).ticks, 124);
    close_host(host);
}

TEST(players_of_one_style_share_no_local_global_module_or_random_number)
{
    put("pak://counter.lua", "return { n = 0 }");
    put("pak://count.lua",
        "local counter, mine = require('counter'), 0\nTOTAL = 0\n"
        "return { tick = function(player)\n"
        "  mine, TOTAL, counter.n = mine + 1, TOTAL + 1, counter.n + 1\n"
        "  player.state.sum, player.state.drawn = mine + TOTAL + counter.n, math.random()\n"
        "end }");
    gait_host *alone = open_floor(), *host = open_floor();
    uint32_t only = join(alone, "pak://count.lua", 0, 0),
             first = join(host, "pak://count.lua", 0, 0);
    steps(host, 5);
    uint32_t second = join(host, "pak://count.lua", 3, 0);
    steps(host, 2);
    steps(alone, 7);
    assert_near(number_in_state(host, first, "sum"), 21, 0);
    assert_near(number_in_state(host, second, "sum"), 6, 0);
    assert_near(number_in_state(host, first, "drawn"), number_in_state(alone, only, "drawn"), 0);
    gait_host_destroy(alone);
    close_host(host);
}

TEST(players_and_stand_ins_block_each_other)
{
    gait_host *host = open_floor();
    uint32_t walker = join(host, "classic", 0, 0), wall = join(host, "classic", 0, -3);
    hold(host, walker, AHEAD);
    steps(host, 60);
    double radius = look(host, walker).radius;
    assert_near(look(host, walker).position.z, -3 + 2 * radius, 0.05);
    gait_host_hit hits[8];
    uint32_t count = gait_host_contacts(host, walker, hits, 8), met = 0;
    for (uint32_t i = 0; i < count; i++)
        met += hits[i].object.player == wall && hits[i].normal.z > 0.9;
    assert_int_equal(met, 1);

    assert_done(gait_host_set_style(host, wall, NULL, &why));
    gait_host_placement there = {{0, 0, -6}, {1, 0, 0}, .radius = 1, .height = 1.5, .box = 1};
    assert_done(gait_host_place(host, wall, &there, &why));
    assert_refused(gait_host_place(host, walker, &there, &why), "stand-in");
    steps(host, 60);
    assert_near(look(host, walker).position.z, -5 + radius, 0.05);
    assert_true(look(host, wall).stand_in && look(host, wall).box);
    assert_near(look(host, wall).velocity.x, 1, 0);
    close_host(host);
}

static double gap_between(const gait_host *host, uint32_t first, uint32_t second)
{
    gait_host_player_state a = look(host, first), b = look(host, second);
    return hypot(a.position.x - b.position.x, a.position.z - b.position.z) - a.radius - b.radius;
}

TEST(styles_that_do_their_own_sliding_block_and_are_blocked)
{
    static const char *const PAIRS[][2] = {
        {"quake", "quake"},  {"quake", "classic"},  {"quake", NULL},  {"classic", "quake"},
        {"arena", "blocks"}, {"arena", "classic"},  {"arena", NULL},  {"classic", "arena"},
        {"blocks", "quake"}, {"blocks", "classic"}, {"blocks", NULL}, {"classic", "blocks"}};
    for (size_t i = 0; i < sizeof PAIRS / sizeof *PAIRS; i++) {
        gait_host *host = open_floor();
        uint32_t walker = join(host, PAIRS[i][0], 0, 0), wall = join(host, PAIRS[i][1], 0, -2);
        hold(host, walker, AHEAD);
        steps(host, 45);
        assert_near(gap_between(host, walker, wall), 0, 0.01);
        assert_near(look(host, wall).position.z, -2, 1e-6);

        /* Nor is it stuck for good if the other appears inside it. */
        gait_vec3 inside = look(host, walker).position;
        inside.x += 0.1;
        assert_done(gait_host_teleport_player(host, wall, &inside, &why));
        hold(host, walker, (gait_host_input){.move_x = -1});
        steps(host, 45);
        assert_true(gap_between(host, walker, wall) > 1);
        close_host(host);
    }
}

TEST(a_stand_in_is_placed_on_any_side_of_a_planet)
{
    gait_host *host = open_empty();
    add(host, (gait_host_collider_desc){GAIT_HOST_SPHERE, .radius = 10});
    uint32_t remote = join(host, NULL, 50, 0);
    static const gait_vec3 UPS[] = {{0, -1, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, -1}};
    for (const gait_vec3 *up = UPS; up < UPS + 4; up++) {
        gait_host_placement there = {{10 * up->x, 10 * up->y, 10 * up->z}, .up = *up};
        assert_done(gait_host_place(host, remote, &there, &why));
        steps(host, 1);
        gait_host_ray down = {
            {20 * up->x, 20 * up->y, 20 * up->z}, {-up->x, -up->y, -up->z}, .distance = 20};
        gait_host_hit head = {0};
        assert_true(gait_host_cast(host, &down, &head));
        assert_int_equal(head.object.player, remote);
        assert_near(head.distance, 10 - look(host, remote).height, 1e-4);
    }
    close_host(host);
}

TEST(a_full_host_refuses_a_player_and_the_rest_play_on)
{
    put("pak://heavy.lua", "local kept, big = {}, ('x'):rep(30000)\n"
                           "for i = 1, 350 do kept[i] = big .. i end\n"
                           "return { tick = function(player) player.state.n = #kept end }");
    gait_host *host = open_floor();
    uint32_t light = join(host, "classic", -5, 0), heavy = 0;
    for (int i = 0; i < 4; i++) heavy = join(host, "pak://heavy.lua", 3 * i, 0);
    gait_host_player_desc one_more = {"pak://heavy.lua", .position.z = 9};
    assert_refused(gait_host_add_player(host, &one_more, &why), "the host is full");
    assert_int_equal(why.status, GAIT_ERROR_LIMIT);
    assert_refused(gait_host_set_style(host, light, one_more.style, &why), "the host is full");
    hold(host, light, AHEAD);
    steps(host, 10);
    assert_near(look(host, light).position.z, -1, 1e-6);
    assert_true(gait_host_remove_player(host, heavy));
    assert_done(gait_host_add_player(host, &one_more, &why));
    close_host(host);
}

TEST(nothing_moves_a_stand_in)
{
    gait_host *host = open_empty();
    gait_collider_id lift =
        add(host, (gait_host_collider_desc){.pose.position.y = -0.5, .size = {9, 1, 9}});
    uint32_t remote = join(host, NULL, 0, 0), local = join(host, "classic", 0.1, 0);
    assert_done(gait_host_place(host, remote, &(gait_host_placement){.position.x = 0.05}, &why));
    for (int tick = 1; tick <= 20; tick++) {
        assert_done(gait_host_move_collider(
            host, &lift, &(gait_host_pose){.position.y = tick * 0.01 - 0.5}, &why));
        steps(host, 1);
        assert_near(look(host, remote).previous_position.x, tick == 1 ? 0 : 0.05, 0);
    }
    assert_true(look(host, remote).position.x == 0.05 && look(host, remote).position.y == 0);
    assert_near(look(host, local).position.y, 0.2, 0.01);
    close_host(host);
}

TEST(a_crowd_that_joins_at_one_spot_spreads_out)
{
    enum { CROWD = 12 };
    gait_host *host = open_floor();
    uint32_t players[CROWD];
    for (int i = 0; i < CROWD; i++) players[i] = join(host, "simple", 0, 0);
    steps(host, 60);
    for (int i = 0; i < CROWD; i++) {
        gait_host_player_state a = look(host, players[i]);
        assert_near(a.position.y, 0, 0.03);
        for (int j = 0; j < i; j++) {
            gait_vec3 b = look(host, players[j]).position;
            assert_true(hypot(a.position.x - b.x, a.position.z - b.z) > 1.85 * a.radius);
        }
    }
    close_host(host);
}

TEST(a_failing_script_stops_only_its_own_player)
{
    static const char *const BROKEN[] = {
        "return { tick = function()\n if gait.time() > 0.04 then error('oops') end end }",
        "return { tick = function()\n while gait.time() > 0.04 do end end }",
        "return { tick = function() end, start = function() gait.spawn(function()\n "
        "gait.wait(0.05) error('oops') end) end }",
        "return { tick = function() end, on_trigger_stay = function()\n assert(gait.time() < 0.04) "
        "end }",
        "return { tick = function() end, on_launch = function()\n error('oops') end }",
        "return { tick = function() end, on_launch = function()\n while true do end end }",
        "local kept, big = {}, ('x'):rep(30000) return { tick = function()\n while gait.time() > "
        "0.04 do kept[#kept + 1] "
        "= big .. #kept end end }",
    };
    put("pak://pad.lua",
        "return { spawn = { 0, 0, 0 }, build = function(world)\n"
        "  world:box { size = { 1, 1, 1 }, trigger = true, on_trigger_stay = function(_, who)\n"
        "    if gait.time() > 0.04 then who:launch(vec3.up) end end }\n"
        "  gait.spawn(function() while true do gait.wait() gait.log('alive') end end) end }");
    for (size_t i = 0; i < sizeof BROKEN / sizeof *BROKEN; i++) {
        put("pak://broken.lua", BROKEN[i]);
        gait_host *host = open_floor();
        assert_done(gait_host_set_level(host, "pak://pad.lua", &why));
        uint32_t before = join(host, "classic", -5, 0),
                 broken = join(host, "pak://broken.lua", 0, 0);
        uint32_t after = join(host, "classic", 5, 0);
        hold(host, before, AHEAD);
        hold(host, after, AHEAD);
        steps(host, 2);
        assert_refused(gait_host_step(host, &why), "pak://broken.lua:2:");
        gait_host_event failure = next_event(host, GAIT_HOST_FAILURE);
        assert_true(failure.player == broken && failure.tick == 3);
        assert_string_equal(failure.text, why.message);
        count_events(host, GAIT_HOST_LOG);
        steps(host, 7);
        assert_int_equal(count_events(host, GAIT_HOST_LOG), 7);
        assert_true(look(host, broken).failed);
        assert_near(look(host, before).position.z, -1, 1e-6);
        assert_near(look(host, after).position.z, -1, 1e-6);

        put("pak://broken.lua", "return { tick = function(player) player.state.mended = 1 end }");
        assert_done(gait_host_reload(host, NULL, &why));
        steps(host, 1);
        assert_near(number_in_state(host, broken, "mended"), 1, 0);
        gait_host_destroy(host);
    }
    close_host(NULL);
}

TEST(memory_that_runs_out_is_blamed_on_whoever_holds_it)
{
    put("pak://leak.lua",
        "local kept, big = {}, ('x'):rep(30000) return { tick = function()\n"
        "  for i = 1, #kept < 2150 and 50 or 0 do kept[#kept + 1] = big .. i end end }");
    put("pak://churn.lua",
        "local big = ('y'):rep(30000) return { tick = function(player)\n"
        "  local held = {} for i = 1, gait.time() > 0.72 and 400 or 0 do held[i] = big .. i end\n"
        "  player.state.at = gait.time() end }");
    gait_host *host = open_floor();
    uint32_t innocent = join(host, "pak://churn.lua", 0, 0),
             leak = join(host, "pak://leak.lua", 5, 0);
    steps(host, 43);
    assert_refused(gait_host_step(host, &why), "leak.lua:1: out of memory");
    assert_true(look(host, leak).failed && !look(host, innocent).failed);
    steps(host, 1);
    assert_near(number_in_state(host, innocent, "at"), 45 / 60.0, 1e-9);
    close_host(host);
}

TEST(a_failing_level_stops_no_player)
{
    put("pak://level.lua", "return { spawn = { 0, 0, 0 }, build = function() end,\n tick = "
                           "function() error('oops') end }");
    gait_host *host = open_floor();
    uint32_t player = join(host, "classic", 9, 9);
    assert_done(gait_host_set_level(host, "pak://level.lua", &why));
    hold(host, player, AHEAD);
    assert_refused(gait_host_step(host, &why), "level.lua:2: oops");
    assert_int_equal(next_event(host, GAIT_HOST_FAILURE).player, 0);
    steps(host, 9);
    assert_near(look(host, player).position.z, -1, 1e-6);
    close_host(host);
}

TEST(an_actor_that_fails_is_reported_as_its_owners)
{
    put("pak://bot.lua", "return { tick = function() error('oops') end }");
    put("pak://boss.lua",
        "return { tick = function() end, start = function(player)\n"
        "  player.world:actor { style = 'bot.lua', position = vec3(5, 0, 0) } end }");
    gait_host *host = open_floor();
    uint32_t boss = join(host, "pak://boss.lua", 0, 0);
    assert_refused(gait_host_step(host, &why), "bot.lua:1: oops");
    assert_int_equal(next_event(host, GAIT_HOST_FAILURE).player, boss);
    assert_false(look(host, boss).failed);
    close_host(host);
}

TEST(a_player_that_cannot_join_or_swap_changes_nothing)
{
    put("pak://bad.lua",
        "return { tick = function() end, start = function(player)\n"
        " player.world:box { size = { 1, 1, 1 } } gait.log('made') error('oops') end }");
    gait_host *host = open_floor();
    uint32_t player = join(host, "classic", 0, 0);
    uint64_t hash = gait_host_hash(host);
    assert_refused(
        gait_host_add_player(host, &(gait_host_player_desc){.style = "pak://bad.lua"}, &why),
        "bad.lua:2: oops");
    assert_refused(
        gait_host_add_player(host, &(gait_host_player_desc){"classic", .preset = "no"}, &why),
        "no preset `no`");
    assert_refused(gait_host_add_player(host, &(gait_host_player_desc){.yaw = (double)NAN}, &why),
                   "`yaw`");
    assert_refused(gait_host_set_style(host, player, "pak://bad.lua", &why), "bad.lua:2: oops");
    assert_refused(gait_host_set_style(host, player, "clasic", &why), "unknown style `clasic`");
    assert_int_equal(gait_host_hash(host), hash);
    assert_int_equal(count_events(host, GAIT_HOST_LOG), 0);

    put("pak://bad.lua", "return { name = 'Mended', tick = function() end }");
    assert_done(gait_host_set_style(host, player, "pak://bad.lua", &why));
    gait_host_style_info style;
    assert_true(gait_host_get_style(host, player, &style));
    assert_string_equal(style.name, "Mended");
    close_host(host);
}

TEST(a_styles_action_bits_do_not_depend_on_who_came_first)
{
    put("pak://a.lua", "return { actions = { wave = 'v', zoom = 'z' }, tick = function() end }");
    put("pak://b.lua",
        "return { actions = { zoom = 'x', kick = 'k' }, tick = function(player, input)\n"
        "  player.state.kick, player.state.zoom = input:down('kick'), input:down('zoom') end }");
    gait_host *host = open_floor();
    join(host, "pak://a.lua", 0, 0);
    uint32_t player = join(host, "pak://b.lua", 5, 0);
    gait_host_action_info actions[16];
    assert_int_equal(gait_host_actions(host, player, actions, 16), 8);
    assert_string_equal(actions[6].name, "kick");
    assert_string_equal(actions[7].key, "x");
    assert_int_equal(gait_host_player_action(host, player, "kick"), 1 << 6);
    assert_int_equal(gait_host_player_action(host, player, "wave"), 0);
    hold(host, player, (gait_host_input){.actions = 1 << 6 | 1 << 20});
    steps(host, 1);
    assert_true(number_in_state(host, player, "kick") == 1 &&
                number_in_state(host, player, "zoom") == 0);
    close_host(host);
}

static gait_host_input input_at(int tick)
{
    return (gait_host_input){sin(tick * 0.1), 1, tick * 1.5,
                             .actions = tick % 25 == 9 ? GAIT_HOST_JUMP : 0};
}

TEST(one_players_inputs_are_replayed_while_the_rest_wait)
{
    static const char *const STYLES[] = {"classic", "adventurer", "ball"};
    for (size_t i = 0; i < sizeof STYLES / sizeof *STYLES; i++) {
        gait_host *host = open_floor();
        uint32_t other = join(host, "classic", 50, 0), player = join(host, STYLES[i], 0, 0);
        gait_collider_id crate = add(host, (gait_host_collider_desc){.motion = GAIT_HOST_GAIT_BODY,
                                                                     .pose.position = {-50, 90, 0},
                                                                     .size = {1, 1, 1},
                                                                     .mass = 1});
        hold(host, other, AHEAD);
        steps(host, 5);
        gait_host_state *saved = NULL;
        assert_done(gait_host_save(host, &saved, &why));
        gait_host_player_state waiting = look(host, other);
        gait_host_collider_info falling, after;
        gait_host_get_collider(host, &crate, &falling);
        for (int tick = 0; tick < 40; tick++) {
            hold(host, player, input_at(tick));
            steps(host, 1);
        }
        gait_vec3 wanted = look(host, player).position;
        for (gait_host_event event; gait_host_take_event(host, &event);)
            assert_false(event.replayed);

        assert_true(gait_host_restore(host, saved));
        for (int tick = 0; tick < 40; tick++) {
            gait_host_input input = input_at(tick);
            assert_done(gait_host_step_player(host, player, &input, &why));
        }
        gait_host_player_state got = look(host, player), waited = look(host, other);
        assert_memory_equal(&got.position, &wanted, sizeof wanted);
        assert_memory_equal(&waited.position, &waiting.position, 2 * sizeof wanted);
        gait_host_get_collider(host, &crate, &after);
        assert_true(after.pose.position.y == falling.pose.position.y);
        for (gait_host_event event; gait_host_take_event(host, &event);)
            assert_true(event.replayed && event.tick > 5 && event.tick <= 45 &&
                        event.player == player);

        steps(host, 1);
        gait_host_get_collider(host, &crate, &after);
        assert_near(after.velocity.y, falling.velocity.y - 9.81 / 60, 1e-9);
        gait_host_state_free(saved);
        close_host(host);
    }
}

TEST(the_clock_can_be_set_and_tasks_keep_their_time)
{
    put("pak://late.lua",
        "return { tick = function() end, start = function(player)\n"
        "  gait.spawn(function() gait.wait(0.1) player.state.woke = gait.time() end) end }");
    gait_host *host = open_floor();
    uint32_t player = join(host, "pak://late.lua", 0, 0);
    assert_done(gait_host_set_ticks(host, 6000, &why));
    assert_refused(gait_host_set_ticks(host, UINT64_MAX, &why), "`ticks`");
    steps(host, 9);
    assert_near(number_in_state(host, player, "woke"), 100.1, 1e-9);

    /* A new match is no replay of the last. */
    assert_done(gait_host_set_ticks(host, 0, &why));
    assert_done(gait_host_respawn_player(host, player, &why));
    assert_false(next_event(host, GAIT_HOST_RESPAWN).replayed);
    close_host(host);
}

TEST(state_and_animator_values_come_out)
{
    put("pak://show.lua",
        "return { tick = function(player)\n"
        "  player.state = { d = 'text', b = true, c = vec3(1, 2, 3), a = 4, deep = { er = { n = 5 "
        "} }, 9 }\n"
        "  player.animator:set('speed', 2.5) player.animator:set('clip', 'wave') end }");
    gait_host *host = open_floor();
    uint32_t player = join(host, "pak://show.lua", 0, 0);
    steps(host, 1);
    gait_host_value values[3];
    assert_int_equal(gait_host_state_values(host, player, values, 3), 4);
    assert_true(values[0].number == 4 && values[1].type == GAIT_HOST_BOOLEAN &&
                values[2].vector.z == 3);
    assert_near(number_in_state(host, player, "deep.er.n"), 5, 0);
    assert_false(gait_host_state_value(host, player, "deep.er", values));
    assert_false(gait_host_state_value(host, player, "a.b", values));
    assert_int_equal(gait_host_animator_values(host, player, values, 3), 2);
    assert_string_equal(values[0].name, "speed");
    assert_near(values[0].number, 2.5, 0);
    assert_string_equal(look(host, player).clip, "wave");
    close_host(host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_player_has_its_own_style_parameters_and_input),
        cmocka_unit_test(players_of_one_style_share_no_local_global_module_or_random_number),
        cmocka_unit_test(players_and_stand_ins_block_each_other),
        cmocka_unit_test(styles_that_do_their_own_sliding_block_and_are_blocked),
        cmocka_unit_test(a_stand_in_is_placed_on_any_side_of_a_planet),
        cmocka_unit_test(a_full_host_refuses_a_player_and_the_rest_play_on),
        cmocka_unit_test(nothing_moves_a_stand_in),
        cmocka_unit_test(a_crowd_that_joins_at_one_spot_spreads_out),
        cmocka_unit_test(a_failing_script_stops_only_its_own_player),
        cmocka_unit_test(memory_that_runs_out_is_blamed_on_whoever_holds_it),
        cmocka_unit_test(a_failing_level_stops_no_player),
        cmocka_unit_test(an_actor_that_fails_is_reported_as_its_owners),
        cmocka_unit_test(a_player_that_cannot_join_or_swap_changes_nothing),
        cmocka_unit_test(a_styles_action_bits_do_not_depend_on_who_came_first),
        cmocka_unit_test(one_players_inputs_are_replayed_while_the_rest_wait),
        cmocka_unit_test(the_clock_can_be_set_and_tasks_keep_their_time),
        cmocka_unit_test(state_and_animator_values_come_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
