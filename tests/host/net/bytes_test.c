/* What a player's bytes refuse, and what they carry besides the player. */
#include "base/math/random.h"
#include "pair.h"
#include "support/player_bytes.h"
#include "support/scratch.h"

static const gait_host_input FORWARD = {.move_y = 1, .yaw = 33};

static void walk(peer one, int ticks, gait_host_input input)
{
    for (int i = 0; i < ticks; i++) step(one, input);
}

static void expect_refusal(peer client, const packet *sent, const char *cause)
{
    uint64_t before = gait_host_hash(client.host);
    assert_false(read_packet(client, sent));
    if (!strstr(last_error.message, cause)) fail_msg("%s", last_error.message);
    assert_int_equal(gait_host_hash(client.host), before);
}

static void destroy(peer server, peer client)
{
    gait_host_destroy(server.host);
    gait_host_destroy(client.host);
}

TEST(writing_changes_nothing_and_says_how_much_room_it_needs)
{
    peer server = make_server("classic");
    walk(server, 20, FORWARD);
    uint64_t before = gait_host_hash(server.host), tick = 0;
    packet sent = write_packet(server);
    unsigned char small[8] = {0};
    assert_int_equal(gait_host_write_player(server.host, server.player, small, 8, NULL), sent.size);
    assert_int_equal(small[0], 0);
    assert_int_equal(gait_host_hash(server.host), before);
    assert_true(sent.size <= 400);
    assert_true(gait_host_written_tick(sent.bytes, sent.size, &tick, NULL));
    assert_int_equal(tick, 20);
    assert_false(gait_host_written_tick(sent.bytes, sent.size, NULL, NULL));

    uint32_t stand_in = gait_host_add_player(server.host, &(gait_host_player_desc){0}, NULL);
    assert_int_equal(gait_host_write_player(server.host, stand_in, small, 8, NULL), 0);
    assert_int_equal(gait_host_player_hash(server.host, 99), 0);
    gait_host_destroy(server.host);
}

TEST(damage_and_other_versions_are_refused)
{
    peer server = make_server("classic"), client = make_client("classic");
    walk(server, 20, FORWARD);
    packet sent = write_packet(server), bad = sent;
    uint64_t before = gait_host_hash(client.host);
    for (uint32_t bit = 0; bit < 8 * sent.size; bit++) {
        bad = sent;
        bad.bytes[bit / 8] ^= (unsigned char)(1u << bit % 8);
        assert_false(read_packet(client, &bad));
        bad = sent;
        bad.size = bit / 8;
        assert_false(read_packet(client, &bad));
    }
    assert_false(gait_host_read_player(client.host, client.player, NULL, 0, NULL));
    assert_int_equal(gait_host_hash(client.host), before);

    bad = sent;
    bad.bytes[1] = 2;
    gait_transfer_seal(bad.bytes, bad.size);
    expect_refusal(client, &bad, "of version 2, and this Gait reads version 1");
    destroy(server, client);
}

TEST(another_style_rate_or_world_is_refused)
{
    peer server = make_server("classic"), client = make_client("explorer");
    walk(server, 20, FORWARD);
    packet sent = write_packet(server);
    expect_refusal(client, &sent, "explorer.lua: the player was written with another style");
    must(gait_host_set_style(client.host, client.player, "classic", &last_error));
    must(gait_host_set_rate(client.host, 30, &last_error));
    expect_refusal(client, &sent, "written at 60 ticks a second, and here there are 30");
    must(gait_host_set_rate(client.host, 60, &last_error));
    must(read_packet(client, &sent));
    must(gait_host_set_level(client.host, NULL, &last_error));
    expect_refusal(client, &sent, "a collider that this world lacks");
    destroy(server, client);
}

TEST(a_style_is_the_same_whatever_its_path_comments_and_line_ends)
{
    gait_path plain = scratch_text("a.lua", "local PACE = 2\nreturn { tick = function(player)\n"
                                            "  player:move(vec3(PACE, 0, 0)) end }");
    gait_path saved =
        scratch_text("b.lua", "\xef\xbb\xbf-- Mine.\r\nlocal PACE=2 return {\r\n"
                              "tick=function(player) player:move(vec3(PACE,0,0)) end}");
    gait_path edited = scratch_text("c.lua", "local PACE = 3\nreturn { tick = function(player)\n"
                                             "  player:move(vec3(PACE, 0, 0)) end }");
    peer server = make_server(plain.text), client = make_client(saved.text);
    packet sent = write_packet(server);
    must(read_packet(client, &sent));
    must(gait_host_set_style(client.host, client.player, edited.text, &last_error));
    expect_refusal(client, &sent, "another version of this one");
    destroy(server, client);
    scratch_remove();
}

TEST(code_in_the_state_is_named_with_its_line)
{
    static const char *const CASES[][2] = {
        {"player.state.later = function() return player end", "s.lua:2: the player's state cannot "
                                                              "be sent: `later` holds a function"},
        {"gait.spawn(function() gait.wait(9) end)", "s.lua:2: the player's state cannot be sent "
                                                    "while this task runs"},
        {"player.state.list = { coroutine.create(print) }", "`list` holds a coroutine"},
        {"for i = 1, 30000 do player.state[i] = {} end", "more than 20000 tables and vectors"},
        {"player.state[1], player.state[2] = ('a'):rep(600000), ('b'):rep(600000)",
         "1048576 bytes"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char source[256];
        snprintf(source, sizeof source, "return { tick = function(player)\n%s end }", CASES[i][0]);
        peer one = make_client(scratch_text("s.lua", source).text);
        step(one, FORWARD);
        assert_int_equal(gait_host_write_player(one.host, one.player, NULL, 0, &last_error), 0);
        if (!strstr(last_error.message, CASES[i][1])) fail_msg("%s", last_error.message);
        gait_host_destroy(one.host);
    }
    scratch_remove();
}

TEST(a_client_that_joins_late_gets_the_clock_and_the_platform_under_it)
{
    peer server = make_server("classic"), client = make_client("classic");
    walk(server, 500, (gait_host_input){0}); /* the deck is then where it began */
    gait_vec3 above_lift = {20, 4, 4};
    must(gait_host_teleport_player(server.host, server.player, &above_lift, &last_error));
    walk(server, 40, (gait_host_input){0});
    assert_true(state_of(server).ground_velocity.x != 0.0);

    packet sent = write_packet(server);
    must(read_packet(client, &sent));
    assert_int_equal(gait_host_ticks(client.host), 540);
    for (int tick = 0; tick < 30; tick++) {
        gait_host_input input = {.move_x = 0.1, .actions = tick == 20 ? GAIT_HOST_JUMP : 0};
        step(server, input);
        step(client, input);
        assert_int_equal(gait_host_player_hash(client.host, client.player),
                         gait_host_player_hash(server.host, server.player));
    }
    destroy(server, client);
}

TEST(a_ride_does_not_depend_on_a_far_player_s_faster_one)
{
    peer server = make_server("classic"), client = make_client("classic");
    gait_collider_id train;
    gait_host_collider_desc desc = {
        .motion = GAIT_HOST_PLATFORM, .pose.position = {0, -0.5, 400}, .size = {9, 1, 9}};
    must(gait_host_add_collider(server.host, &desc, &train, &last_error));
    gait_host_player_desc rider = {"classic", .position = {0, 0, 400}};
    must(gait_host_add_player(server.host, &rider, &last_error));
    gait_vec3 on_deck = {3, 0.3, 24};
    must(gait_host_teleport_player(server.host, server.player, &on_deck, &last_error));
    packet sent = write_packet(server);
    must(read_packet(client, &sent));
    for (int tick = 0; tick < 60; tick++) {
        desc.pose.position.x += tick > 5 ? 1.0 : 0.0;
        must(gait_host_move_collider(server.host, &train, &desc.pose, &last_error));
        step(server, (gait_host_input){0});
        step(client, (gait_host_input){0});
    }
    assert_true(state_of(client).ground_velocity.z != 0.0);
    assert_int_equal(gait_host_player_hash(client.host, client.player),
                     gait_host_player_hash(server.host, server.player));
    destroy(server, client);
}

TEST(a_player_on_another_s_head_finds_its_stand_in)
{
    peer server = make_server("classic"), client = make_client("classic");
    gait_host_placement under = {.position = {-3, 0, 3}};
    uint32_t stand_in = 0;
    for (int i = 0; i < 2; i++) {
        gait_host *host = i == 0 ? server.host : client.host;
        stand_in =
            gait_host_add_player(host, &(gait_host_player_desc){.name = i ? "b" : "a"}, NULL);
        must(gait_host_place(host, stand_in, &under, &last_error));
    }
    gait_vec3 above = {-3, 1.81, 3};
    must(gait_host_teleport_player(server.host, server.player, &above, &last_error));
    walk(server, 4, (gait_host_input){0});
    gait_host_hit hit;
    assert_int_equal(gait_host_contacts(server.host, server.player, &hit, 1), 1);
    packet sent = write_packet(server);
    must(read_packet(client, &sent));
    assert_int_equal(gait_host_contacts(client.host, client.player, &hit, 1), 1);
    assert_int_equal(hit.object.player, stand_in);

    /* A client that has yet to hear of the other takes the correction all the same. */
    assert_true(gait_host_remove_player(client.host, stand_in));
    must(read_packet(client, &sent));
    walk(client, 60, (gait_host_input){0});
    assert_near(state_of(client).position.y, 0.0, 1e-6);
    destroy(server, client);
}

/* A restore takes the simulation's own count of players back, and not the host's. */
static peer add_after_a_restore(gait_host *host, gait_vec3 position)
{
    gait_host_state *saved = NULL;
    gait_host_player_desc desc = {"classic", .position = position};
    must(gait_host_save(host, &saved, &last_error));
    must(gait_host_add_player(host, &desc, &last_error));
    gait_host_restore(host, saved);
    gait_host_state_free(saved);
    peer one = {host, gait_host_add_player(host, &desc, &last_error)};
    must(one.player);
    return one;
}

TEST(the_player_that_is_named_is_the_one_written_and_read)
{
    peer server = make_server("classic"), client = make_client("classic");
    peer from = add_after_a_restore(server.host, (gait_vec3){-5, 0, 5});
    peer to = add_after_a_restore(client.host, (gait_vec3){-7, 0, 5});
    add_after_a_restore(server.host, (gait_vec3){-9, 0, 5});
    peer bystander = add_after_a_restore(client.host, (gait_vec3){-11, 0, 5});
    packet sent = write_packet(from);
    must(read_packet(to, &sent));
    assert_near(state_of(to).position.x, -5.0, 0.0);
    assert_near(state_of(bystander).position.x, -11.0, 0.0);
    destroy(server, client);
}

static void expect_hex(const packet *sent, const char *wanted)
{
    char got[2 * sizeof sent->bytes + 1] = "";
    for (size_t i = 0; i < sent->size; i++) snprintf(got + 2 * i, 3, "%02x", sent->bytes[i]);
    assert_string_equal(got, wanted);
}

/* Every system that runs the tests writes these, and so reads the others'. A change to the layout
 * needs a new version. */
TEST(the_bytes_are_the_same_on_every_system)
{
    gait_path style = scratch_text(
        "s.lua", "local MODE = { pace = 3 }\nreturn { tick = function(player, input, dt)\n"
                 "  local state = player.state\n"
                 "  state.mode, state.ground, state.self = MODE, player.ground, state\n"
                 "  state.count, state.wish = (state.count or -1 << 40) + 1, input:wish()\n"
                 "  player:simple_move(state.wish * MODE.pace, dt) end }");
    peer server = make_server(style.text);
    must(gait_host_teleport_player(server.host, server.player, &(gait_vec3){1, 0.3, 24}, NULL));
    walk(server, 20, FORWARD);
    packet sent = write_packet(server);
    expect_hex(&sent,
               "47011402c0a9070018c83855090f006697643da8aad73f029003003d9b8ccc2217374000001c457d"
               "b8d115da3f4200ca6067f7fc2237400018c7b4c9fa9bfabf180080d11d2e82f903c0180055555555"
               "55d54040480202a74798f00041424303191818181803191800cec69206ca70d93f4200f177e900ca"
               "213740010201414243031918181718001314ae47e17a643f00181948180018194818000002a8194c"
               "18181818010000000100000000000001020400000200020013dacddb51bde1bf18005fc227e802a2"
               "eabf00101b636f756e7403d7ffffffff3f1d67726f756e640802196d6f646506021973656c661019"
               "7769736812001802c8013018005d1777e543b8bd3f1800f44cf4ce9bc8ef3f0318181818008544e7"
               "4a1857e63f182cd4db50");
    gait_host_destroy(server.host);
    scratch_remove();
}

/* `./dev fuzz player SECONDS` is the long form. */
TEST(forged_bytes_are_refused_whole_or_do_no_harm)
{
    static sampled_style sampled;
    gait_random random = {5};
    int taken = 0, tries = 0;
    for (size_t style = 0; style < SAMPLE_STYLES; style++) {
        sampled = (sampled_style){.player = 0};
        sample_style(&sampled, ".", style);
        for (size_t i = 0; i < SAMPLES; i++) assert_true(read_edited(&sampled, i, NULL, 0));
        for (size_t i = 0; i < 300; i++, tries++) {
            uint8_t edit[8];
            for (size_t k = 0; k < sizeof edit; k++) edit[k] = (uint8_t)gait_random_bits(&random);
            edit[3] = 1 + edit[3] % 2;
            edit[2] = i % 4 ? edit[3] : edit[2] % 4;
            taken += read_edited(&sampled, i % SAMPLES, edit, 4u + edit[3]);
        }
        gait_host_state_free(sampled.start);
        gait_host_destroy(sampled.host);
    }
    assert_true(taken > tries / 10 && taken < tries - tries / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writing_changes_nothing_and_says_how_much_room_it_needs),
        cmocka_unit_test(damage_and_other_versions_are_refused),
        cmocka_unit_test(another_style_rate_or_world_is_refused),
        cmocka_unit_test(a_style_is_the_same_whatever_its_path_comments_and_line_ends),
        cmocka_unit_test(code_in_the_state_is_named_with_its_line),
        cmocka_unit_test(a_client_that_joins_late_gets_the_clock_and_the_platform_under_it),
        cmocka_unit_test(a_ride_does_not_depend_on_a_far_player_s_faster_one),
        cmocka_unit_test(a_player_on_another_s_head_finds_its_stand_in),
        cmocka_unit_test(the_player_that_is_named_is_the_one_written_and_read),
        cmocka_unit_test(the_bytes_are_the_same_on_every_system),
        cmocka_unit_test(forged_bytes_are_refused_whole_or_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
