#include "host/hosting.h"

static const gait_host_input AHEAD = {.move_y = 1};

static double top_at(const gait_host *host, double x, double z)
{
    gait_host_hit hit = {0};
    assert_true(
        gait_host_cast(host, &(gait_host_ray){{x, 50, z}, {0, -1, 0}, .distance = 99}, &hit));
    return hit.point.y;
}

TEST(every_shape_is_where_it_was_put)
{
    static const float POINTS[] = {-1, 0, -1, 1, 0, -1, 0, 0, 2, 0, 1.5f, 0};
    static const struct {
        gait_host_collider_desc desc;
        double top; /* above its centre */
    } SHAPES[] = {
        {{GAIT_HOST_BOX, .size = {1, 3, 1}}, 1.5},
        {{GAIT_HOST_BOX, .pose.rotation = {0, 0, 1, 1}, .size = {1, 3, 1}}, 0.5},
        {{GAIT_HOST_SPHERE, .radius = 0.7}, 0.7},
        {{GAIT_HOST_CAPSULE, .radius = 0.5, .height = 4}, 2},
        {{GAIT_HOST_MESH, .vertices = POINTS, .vertex_count = 3}, 0},
        {{GAIT_HOST_HULL, .vertices = POINTS, .vertex_count = 4}, 1.5},
        {{GAIT_HOST_CYLINDER, .radius = 1, .height = 5}, 2.5},
        {{GAIT_HOST_RAMP, .size = {2, 2, 4}}, 0},
        {{GAIT_HOST_STAIRS, .size = {2, 3, 3}, .pieces = 3}, 0.5},
    };
    gait_host *host = open_floor();
    for (size_t i = 0; i < sizeof SHAPES / sizeof *SHAPES; i++) {
        gait_host_collider_desc desc = SHAPES[i].desc;
        desc.pose.position = (gait_vec3){20, 10, 0};
        gait_collider_id id = add(host, desc);
        assert_near(top_at(host, 20, 0), 10 + SHAPES[i].top, 1e-5);
        gait_host_collider_info info;
        assert_true(gait_host_get_collider(host, &id, &info));
        assert_int_equal(info.shape, desc.shape < GAIT_HOST_MESH ? desc.shape : GAIT_HOST_MESH);
        assert_int_equal(gait_host_collider_triangles(host, &id, NULL, 0) > 0,
                         info.shape == GAIT_HOST_MESH);
        desc.pose.position.y = 5;
        assert_done(gait_host_teleport_collider(host, &id, &desc.pose, &why));
        assert_near(top_at(host, 20, 0), 5 + SHAPES[i].top, 1e-5);
        assert_true(gait_host_remove_collider(host, &id));
        assert_near(top_at(host, 20, 0), 0, 1e-9);
    }
    close_host(host);
}

TEST(a_wrong_collider_is_refused_by_name)
{
    static const float FLAT[] = {0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 1}, BAD[12] = {NAN};
    static const uint32_t PAST[] = {0, 1, 4};
    static const gait_host_value ENDLESS = {"grip", .number = HUGE_VAL};
    static const struct {
        gait_host_collider_desc desc;
        const char *words;
    } WRONG[] = {
        {{.shape = 99}, "`shape`"},
        {{.size = {1, 0, 1}}, "`size.y`"},
        {{GAIT_HOST_SPHERE, .radius = (double)NAN}, "`radius`"},
        {{GAIT_HOST_CAPSULE, .radius = 1, .height = 1}, "twice"},
        {{.shape = GAIT_HOST_MESH}, "vertices"},
        {{GAIT_HOST_MESH, .vertices = BAD, .vertex_count = 3}, "NaN"},
        {{GAIT_HOST_MESH, .vertices = FLAT, .vertex_count = 4}, "`indices`"},
        {{GAIT_HOST_MESH, .vertices = FLAT, .indices = PAST, .vertex_count = 4},
         "`triangle_count`"},
        {{GAIT_HOST_MESH, .vertices = FLAT, .indices = PAST, .vertex_count = 4,
          .triangle_count = 1},
         "past the last"},
        {{GAIT_HOST_HULL, .vertices = FLAT, .vertex_count = 3}, "`vertex_count`"},
        {{GAIT_HOST_HULL, .vertices = BAD, .vertex_count = 4}, "NaN"},
        {{GAIT_HOST_HULL, .vertices = FLAT, .vertex_count = 4}, "one plane"},
        {{GAIT_HOST_STAIRS, .size = {1, 1, 1}}, "`pieces`"},
        {{.motion = 4, .size = {1, 1, 1}}, "`motion`"},
        {{.motion = GAIT_HOST_OWN_BODY, .size = {1, 1, 1}}, "`mass`"},
        {{GAIT_HOST_RAMP, GAIT_HOST_GAIT_BODY, .size = {1, 1, 1}, .mass = 1}, "boxes"},
        {{.pose.position.x = HUGE_VAL, .size = {1, 1, 1}}, "`position`"},
        {{.size = {1, 1, 1}, .data = &ENDLESS, .data_count = 1}, "`grip`"},
    };
    gait_host *host = open_floor();
    uint64_t hash = gait_host_hash(host);
    for (size_t i = 0; i < sizeof WRONG / sizeof *WRONG; i++)
        assert_refused(gait_host_add_collider(host, &WRONG[i].desc, NULL, &why), WRONG[i].words);
    assert_int_equal(gait_host_hash(host), hash);
    close_host(host);
}

TEST(water_is_swum_in_and_a_ladder_is_climbed)
{
    gait_host *host = open_floor();
    gait_collider_id pool = add(host, (gait_host_collider_desc){.pose.position = {0, 2, -8},
                                                                .size = {8, 4, 12},
                                                                .trigger = 1,
                                                                .name = "pool",
                                                                .layer = "water",
                                                                .user = 5});
    add(host, (gait_host_collider_desc){.pose.position = {20, 10, -3}, .size = {4, 20, 2}});
    add(host, (gait_host_collider_desc){.pose.position = {20, 10, -1.9},
                                        .size = {1, 20, 0.2},
                                        .trigger = 1,
                                        .layer = "ladder"});
    uint32_t swimmer = join(host, "adventurer", 0, 0);
    hold(host, swimmer, AHEAD);
    steps(host, 90);
    assert_string_equal(look(host, swimmer).move, "swim");
    gait_host_event entered = next_event(host, GAIT_HOST_TRIGGER_ENTER);
    assert_true(entered.player == swimmer && entered.other.user == 5);
    assert_string_equal(entered.text, "pool");

    assert_true(gait_host_remove_collider(host, &pool));
    uint32_t climber = join(host, "adventurer", 20, 0);
    hold(host, climber, AHEAD);
    steps(host, 120);
    gait_host_event left = next_event(host, GAIT_HOST_TRIGGER_EXIT);
    assert_true(left.tick == 91 && left.other.user == 5 &&
                gait_collider_equal(left.other.id, pool));
    assert_string_equal(look(host, climber).move, "ladder");
    assert_true(*look(host, climber).clip && look(host, climber).position.y > 2);
    close_host(host);
}

static int entries_less_exits(gait_host *host)
{
    int count = 0;
    for (gait_host_event event; gait_host_take_event(host, &event);) {
        count += event.kind == GAIT_HOST_TRIGGER_ENTER || event.kind == GAIT_HOST_TOUCH_ENTER;
        count -= event.kind == GAIT_HOST_TRIGGER_EXIT || event.kind == GAIT_HOST_TOUCH_EXIT;
    }
    return count;
}

TEST(each_entry_has_one_exit_whatever_becomes_of_the_player)
{
    put("pak://bad.lua", "return 1");
    gait_host *host = open_floor();
    add(host, (gait_host_collider_desc){.size = {9, 9, 9}, .trigger = 1});
    uint32_t player = join(host, "classic", 0, 0);
    steps(host, 2);
    assert_int_equal(entries_less_exits(host), 2);
    assert_false(gait_host_set_style(host, player, "pak://bad.lua", NULL));
    assert_done(gait_host_set_style(host, player, "quake", &why));
    assert_done(gait_host_set_style(host, player, "simple", &why));
    steps(host, 2);
    assert_int_equal(entries_less_exits(host), 0);
    assert_done(gait_host_set_style(host, player, NULL, &why));
    steps(host, 2);
    assert_int_equal(entries_less_exits(host), -2);
    assert_done(gait_host_set_style(host, player, "classic", &why));
    steps(host, 2);
    assert_true(gait_host_remove_player(host, player));
    steps(host, 2);
    assert_int_equal(entries_less_exits(host), 0);
    close_host(host);
}

static double slide_on(const gait_host_value *data)
{
    gait_host *host = open_floor();
    assert_done(gait_host_set_rate(host, 20, &why));
    gait_collider_id floor = {0};
    assert_true(gait_host_next_collider(host, &floor));
    assert_done(gait_host_set_collider_data(host, &floor, data, data != NULL, &why));
    uint32_t player = join(host, "blocks", 0, 0);
    hold(host, player, AHEAD);
    steps(host, 60);
    double from = look(host, player).position.z;
    hold(host, player, (gait_host_input){0});
    steps(host, 60);
    double slid = from - look(host, player).position.z;
    close_host(host);
    return slid;
}

TEST(data_makes_ice_and_pads)
{
    assert_true(slide_on(&(gait_host_value){"slipperiness", .number = 0.98}) > 4 * slide_on(NULL));

    gait_host *host = open_floor();
    gait_host_value launch = {"launch", GAIT_HOST_VECTOR, .vector.y = sqrt(2 * 19.8 * 4)};
    add(host, (gait_host_collider_desc){.pose.position.z = -2,
                                        .size = {1, 0.5, 1},
                                        .trigger = 1,
                                        .data = &launch,
                                        .data_count = 1});
    uint32_t player = join(host, "classic", 0, 0);
    join(host, NULL, 0.85, -2);
    hold(host, player, AHEAD);
    double highest = 0;
    for (int tick = 0; tick < 90; tick++) {
        steps(host, 1);
        highest = fmax(highest, look(host, player).position.y);
    }
    assert_near(highest, 4, 0.01);
    close_host(host);
}

TEST(pushes_on_our_own_bodies_come_back_as_impulses)
{
    gait_host *host = open_floor();
    gait_collider_id crate =
        add(host, (gait_host_collider_desc){GAIT_HOST_CYLINDER, GAIT_HOST_OWN_BODY,
                                            .pose.position = {0, 1, -3}, .radius = 1, .height = 2,
                                            .mass = 5, .name = "crate", .user = 9});
    uint32_t player = join(host, "classic", 0, 0);
    hold(host, player, AHEAD);
    steps(host, 30);
    gait_host_event push = next_event(host, GAIT_HOST_IMPULSE);
    assert_true(push.player == player && push.other.user == 9 && push.tick > 10);
    assert_near(push.impulse.z, -0.6, 1e-6);
    assert_near(push.position.z, -2, 0.03);

    put("pak://wind.lua", "return { tick = function(player)\n"
                          "  local crate = player.world:find('crate')\n"
                          "  player.state.momentum = crate.mass * crate.velocity.x\n"
                          "  crate:force(vec3(60, 0, 0)) crate:torque(vec3(0, 120, 0)) "
                          "crate.velocity = vec3.zero end }");
    assert_done(gait_host_set_style(host, player, "pak://wind.lua", &why));
    count_events(host, GAIT_HOST_IMPULSE);
    assert_done(
        gait_host_move_collider(host, &crate, &(gait_host_pose){.position = {0.05, 1, -3}}, &why));
    steps(host, 1);
    assert_near(number_in_state(host, player, "momentum"), 15, 1e-9);
    assert_near(next_event(host, GAIT_HOST_IMPULSE).impulse.x, 1, 1e-9);
    assert_near(next_event(host, GAIT_HOST_IMPULSE).angular_impulse.y, 2, 1e-9);
    assert_near(next_event(host, GAIT_HOST_IMPULSE).impulse.x, -15, 1e-9);
    close_host(host);
}

TEST(a_body_of_gaits_that_hits_one_of_ours_gives_it_an_impulse)
{
    put("pak://throw.lua", "return { tick = function() end, start = function(player)\n"
                           "  local stone = player.world:sphere { center = { 0, 9, 0 }, radius = "
                           "0.5, mass = 10, bounce = 0 }\n"
                           "  stone.velocity = vec3(0, 0, -8) end }");
    gait_host *host = open_floor();
    add(host, (gait_host_collider_desc){.motion = GAIT_HOST_OWN_BODY,
                                        .pose.position = {0, 9, -2},
                                        .size = {4, 4, 1},
                                        .mass = 30,
                                        .user = 9});
    uint32_t player = join(host, "pak://throw.lua", 0, 0);
    steps(host, 20);
    double given = 0;
    for (gait_host_event event; gait_host_take_event(host, &event);) {
        if (event.kind != GAIT_HOST_IMPULSE) continue;
        assert_true(event.player == player && event.other.user == 9);
        assert_near(event.position.z, -1.5, 0.15);
        given += event.impulse.z;
    }
    /* The speed that the two would share. */
    assert_near(given / 30, -8.0 * 10 / 40, 0.05);
    close_host(host);
}

TEST(a_lua_level_is_built_listed_and_fallen_out_of)
{
    gait_host *host = open_empty();
    uint32_t player = join(host, "classic", 0, 0);
    assert_refused(gait_host_set_level(host, "nowhere", &why), "unknown level");
    assert_refused(gait_host_set_level(host, "pak://town.glb", &why), "reads no model files");
    put("pak://town.stl", "solid town");
    assert_refused(gait_host_set_level(host, "pak://town.stl", &why), "reads no model files");
    assert_refused(gait_host_set_level(host, "pak://v1.2/town.lua", &why), "no such file");
    assert_done(gait_host_set_level(host, "launchpads", &why));
    steps(host, 30);
    assert_true(look(host, player).grounded);
    int scripted = 0, triggers = 0;
    for (gait_collider_id id = {0}; gait_host_next_collider(host, &id);) {
        gait_host_collider_info info;
        assert_true(gait_host_get_collider(host, &id, &info));
        assert_int_equal(info.scripted, info.object.player == 0);
        scripted += (int)info.scripted;
        triggers += (int)info.trigger;
    }
    assert_true(scripted > 10 && triggers > 0);

    gait_vec3 spawn = look(host, player).position;
    count_events(host, GAIT_HOST_RESPAWN);
    assert_done(gait_host_teleport_player(host, player, &(gait_vec3){0, -999, 0}, &why));
    steps(host, 1);
    assert_int_equal(next_event(host, GAIT_HOST_RESPAWN).player, player);
    assert_near(look(host, player).position.z, spawn.z, 0.1);
    assert_done(gait_host_set_level(host, NULL, &why));
    assert_int_equal(gait_world_count(gait_host_world(host)), 1);
    close_host(host);
}

static void play_level(void *host, const char *file)
{
    assert_done(gait_host_set_level(host, gait_path_stem(file).text, &why));
    steps(host, 3);
    uint32_t remote = join(host, NULL, 500, 0);
    gait_host_player_desc desc = {"simple", .at_level_spawn = 1};
    uint32_t first = gait_host_add_player(host, &desc, &why),
             second = gait_host_add_player(host, &desc, &why);
    assert_done(first && second);
    steps(host, 10);
    assert_true(gait_host_remove_player(host, remote) && gait_host_remove_player(host, first) &&
                gait_host_remove_player(host, second));
    steps(host, 3);
}

TEST(every_bundled_level_runs_with_players_or_none)
{
    gait_host *host = open_empty();
    assert_done(gait_folder_list("levels", play_level, host, &why));
    assert_true(gait_host_ticks(host) > 200);
    close_host(host);
}

TEST(sounds_lines_and_gizmos_name_their_player_and_tick)
{
    put("pak://mod/ping.wav", "RIFF");
    put("pak://mod/styles/noisy.lua",
        "return { tick = function(player)\n"
        "  gait.sound('jump', { position = vec3(1, 2, 3), pitch = 2 }) gait.sound('ping.wav')\n"
        "  gait.sound('../../secret.wav') gait.show.sphere(vec3.up, 3) gait.draw.sphere(vec3.up, "
        "4) end }");
    gait_host *host = open_floor();
    join(host, NULL, 5, 0);
    uint32_t player = join(host, "pak://mod/styles/noisy.lua", 0, 0);
    steps(host, 1);
    gait_host_event sound = next_event(host, GAIT_HOST_SOUND);
    assert_true(sound.tick == 1 && sound.player == player && sound.placed &&
                sound.position.z == 3 && sound.pitch == 2);
    assert_string_equal(sound.text, "jump");
    assert_string_equal(next_event(host, GAIT_HOST_SOUND).text, "pak://mod/ping.wav");
    assert_non_null(strstr(next_event(host, GAIT_HOST_LOG).text, "secret.wav"));

    /* A host that never takes its events keeps only the newest. */
    steps(host, GAIT_HOST_MAX_EVENTS);
    gait_host_gizmo gizmo;
    assert_int_equal(gait_host_gizmos(host, &gizmo, 1), 1);
    assert_true(gizmo.kind == GAIT_HOST_GIZMO_SPHERE && gizmo.radius == 3 &&
                gizmo.player == player);
    int count = 0;
    for (gait_host_event event; gait_host_take_event(host, &event); count++) sound = event;
    assert_int_equal(count, GAIT_HOST_MAX_EVENTS);
    assert_int_equal(sound.tick, gait_host_ticks(host));
    assert_non_null(strstr(sound.text, "secret.wav"));
    close_host(host);
}

typedef struct {
    gait_collider_id collider, scripted;
    uint32_t player;
} joined;

static joined change_the_world(gait_host *host)
{
    gait_host_collider_desc pad = {
        .size = {1, 1, 1}, .trigger = 1, .data = &(gait_host_value){.name = "n"}, .data_count = 1};
    gait_collider_id gone = add(host, pad);
    assert_true(gait_host_remove_collider(host, &gone));
    joined made = {add(host, pad), .player = join(host, "pak://maker.lua", 0, 0)};
    steps(host, 3);
    for (gait_collider_id id = {0}; gait_host_next_collider(host, &id);) made.scripted = id;
    gait_host_collider_info info;
    assert_true(gait_host_get_collider(host, &made.scripted, &info) && info.scripted);
    return made;
}

TEST(no_id_is_given_twice_and_a_restored_host_still_agrees)
{
    put("pak://maker.lua",
        "return { on_trigger_enter = function(player, pad) player.state[pad] = "
        "player.animator end,\n"
        "  tick = function(player)\n"
        "    local box = player.world:box { size = { 1, 1, 1 }, center = { 9, 9, 9 }, data = {} }\n"
        "    box:destroy(0.02) player.state[box] = gait.time()\n"
        "    local order = '' for _, made in pairs(player.state) do order = order .. "
        "tostring(made) end\n"
        "    player.name = order end }");
    gait_host *client = open_floor(), *server = open_floor();
    change_the_world(server);
    gait_host_state *saved = NULL;
    assert_done(gait_host_save(client, &saved, &why));
    joined earlier[4];
    for (int round = 0; round < 4; round++) {
        assert_true(gait_host_restore(client, saved));
        earlier[round] = change_the_world(client);
        assert_int_equal(gait_host_hash(client), gait_host_hash(server));
        for (int i = 0; i < round; i++) {
            assert_false(gait_world_has(gait_host_world(client), earlier[i].collider));
            assert_false(gait_world_has(gait_host_world(client), earlier[i].scripted));
            assert_false(gait_host_remove_player(client, earlier[i].player));
        }
    }
    gait_host_state_free(saved);
    gait_host_destroy(server);
    close_host(client);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_is_where_it_was_put),
        cmocka_unit_test(a_wrong_collider_is_refused_by_name),
        cmocka_unit_test(water_is_swum_in_and_a_ladder_is_climbed),
        cmocka_unit_test(each_entry_has_one_exit_whatever_becomes_of_the_player),
        cmocka_unit_test(data_makes_ice_and_pads),
        cmocka_unit_test(pushes_on_our_own_bodies_come_back_as_impulses),
        cmocka_unit_test(a_body_of_gaits_that_hits_one_of_ours_gives_it_an_impulse),
        cmocka_unit_test(a_lua_level_is_built_listed_and_fallen_out_of),
        cmocka_unit_test(every_bundled_level_runs_with_players_or_none),
        cmocka_unit_test(sounds_lines_and_gizmos_name_their_player_and_tick),
        cmocka_unit_test(no_id_is_given_twice_and_a_restored_host_still_agrees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
