#include "app/web/news.h"

#include "base/math/hash.h"
#include "base/system/system.h"
#include "base/system/web/host.h"

GAIT_HOST_CALL(void, putText, (const char *key, const char *value))
GAIT_HOST_CALL(void, putNumber, (const char *key, double value))
GAIT_HOST_CALL(void, putFlag, (const char *key, bool value))
GAIT_HOST_CALL(void, endRecord, (const char *type))

static const char *const ROLES[GAIT_ROLE_COUNT] = {"style", "camera", "level"};

static bool is_news(uint64_t *heard, uint64_t now)
{
    bool changed = *heard != now;
    *heard = now;
    return changed;
}

static void put_path(const char *key, const char *path)
{
    gait_path whole;
    host_putText(key, *path && gait_path_resolve(path, &whole) ? whole.text : path);
}

static void send_script(gait_role role, gait_role_info script)
{
    host_putText("role", ROLES[role]);
    host_putText("name", script.name);
    host_putText("title", script.title);
    host_putText("about", script.about);
    put_path("path", script.path);
    host_endRecord("script");
}

static void tell_playing(gait_news *news, const gait_game *game)
{
    uint64_t hash = GAIT_HASH_START;
    for (gait_role role = 0; role < GAIT_ROLE_COUNT; role++) {
        gait_role_info script = gait_game_script(game, role);
        hash = gait_hash_string(gait_hash_string(hash, script.path), script.title);
        hash = gait_hash_string(hash, script.about);
    }
    if (!is_news(&news->playing, hash)) return;
    for (gait_role role = 0; role < GAIT_ROLE_COUNT; role++)
        send_script(role, gait_game_script(game, role));
    host_endRecord("playing");
}

static void tell_problem(gait_news *news, const gait_problem *problem)
{
    if (!is_news(&news->problem, problem ? gait_hash_string(GAIT_HASH_START, problem->message) : 0))
        return;
    if (problem) {
        host_putText("message", problem->message);
        put_path("file", problem->file);
        host_putNumber("line", problem->line);
        host_putText("cause", problem->cause);
    }
    host_endRecord("problem");
}

static uint64_t hash_tuning(gait_tuning *tuning)
{
    uint64_t hash = GAIT_HASH_START;
    gait_text values = {0};
    for (gait_role role = GAIT_ROLE_STYLE; role <= GAIT_ROLE_CAMERA; role++) {
        size_t count;
        const gait_param *params = gait_tuning_params(tuning, role, &count);
        for (size_t i = 0; i < count; i++) {
            hash = gait_hash_string(hash, params[i].name);
            gait_param_value_encode(&values, params[i].value);
            gait_param_value_encode(&values, params[i].file_value);
        }
    }
    hash = gait_hash_bytes(hash, values.bytes, values.size);
    gait_text_free(&values);
    return hash;
}

static void tell_status(gait_news *news, const gait_app *app)
{
    const struct {
        const char *name;
        bool on;
    } flags[] = {{"paused", app->workbench.playback.paused},
                 {"menu", app->menu.open},
                 {"panel", app->workbench.panel_open},
                 {"mouse", app->router.captured}};
    uint64_t bits = 1;
    for (size_t i = 0; i < GAIT_COUNT(flags); i++) bits = bits << 1 | flags[i].on;
    if (!is_news(&news->status, bits)) return;
    for (size_t i = 0; i < GAIT_COUNT(flags); i++) host_putFlag(flags[i].name, flags[i].on);
    host_endRecord("status");
}

void gait_news_tell(gait_news *news, gait_app *app)
{
    gait_game *game = app->session.game;
    tell_playing(news, game);
    tell_problem(news, gait_playback_problem(&app->workbench.playback));
    if (is_news(&news->reloads, app->session.reloads)) host_endRecord("reloaded");
    if (is_news(&news->tuning, hash_tuning(gait_game_tuning(game)))) host_endRecord("tuning");
    tell_status(news, app);
}

void gait_news_message(const char *text)
{
    host_putText("text", text);
    host_endRecord("message");
}

/* A value of any other type goes as a person would type it. */
static void put_value(const char *key, gait_param_value value)
{
    if (value.type == GAIT_PARAM_NUMBER) {
        host_putNumber(key, value.number);
    } else if (value.type == GAIT_PARAM_BOOLEAN) {
        host_putFlag(key, value.boolean);
    } else if (value.type == GAIT_PARAM_TEXT) {
        host_putText(key, value.text);
    } else {
        gait_text text = {0};
        gait_param_value_write(&text, value, '"');
        host_putText(key, text.bytes ? text.bytes : "");
        gait_text_free(&text);
    }
}

void gait_news_list_params(gait_app *app)
{
    for (gait_role role = GAIT_ROLE_STYLE; role <= GAIT_ROLE_CAMERA; role++) {
        size_t count;
        const gait_param *params =
            gait_tuning_params(gait_game_tuning(app->session.game), role, &count);
        for (size_t i = 0; i < count; i++) {
            host_putText("role", ROLES[role]);
            host_putText("name", params[i].name);
            put_value("value", params[i].value);
            put_value("fileValue", params[i].file_value);
            host_putFlag("differs", params[i].differs);
            host_endRecord("param");
        }
    }
}

void gait_news_list_catalog(gait_app *app)
{
    app->library.next_refresh = 0.0;
    gait_library_refresh(&app->library);
    const gait_catalog *catalog = &app->library.catalog;
    for (size_t i = 0; i < catalog->entries.count; i++) {
        const gait_entry *entry = &catalog->entries.items[i];
        send_script(entry->kind,
                    (gait_role_info){entry->name, entry->name, entry->about, entry->path});
    }
}

void gait_news_describe_player(const gait_app *app)
{
    uint64_t tick = gait_game_ticks(app->session.game);
    const gait_sample *sample = gait_game_sample(app->session.game, tick);
    gait_sample now = sample ? *sample : (gait_sample){0};
    host_putNumber("tick", (double)tick);
    host_putNumber("x", now.position.x);
    host_putNumber("y", now.position.y);
    host_putNumber("z", now.position.z);
    host_putNumber("speed", v3_length(now.velocity));
    host_putNumber("yaw", gait_game_view(app->session.game)->yaw);
    host_putFlag("grounded", now.grounded);
    host_endRecord("player");
}
