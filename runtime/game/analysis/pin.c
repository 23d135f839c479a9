#include "game/analysis/pin.h"

#include "base/math/hash.h"
#include "base/text/path.h"
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void add_fact(gait_pin *pin, gait_fact_kind kind, const char *name, const char *unit,
                     gait_param_value value)
{
    gait_fact fact = {.kind = kind, .value = value};
    gait_copy_cut(fact.name, sizeof fact.name, name);
    gait_copy_cut(fact.unit, sizeof fact.unit, unit);
    (void)gait_array_push(NULL, &pin->facts, fact);
}

/* ---- Settings ---- */

static void add_params(gait_pin *pin, gait_tuning *tuning, gait_role role, const char *prefix)
{
    size_t count;
    const gait_param *params = gait_tuning_params(tuning, role, &count);
    for (size_t i = 0; i < count; i++) {
        char name[sizeof pin->facts.items->name];
        snprintf(name, sizeof name, "%s%s", prefix, params[i].name);
        add_fact(pin, GAIT_FACT_SETTING, name, params[i].unit, params[i].value);
    }
}

/* An edit to the code cannot be listed as a value can, but it must not pass for no difference. */
static void add_style(gait_pin *pin, gait_tuning *tuning)
{
    const char *path = gait_tuning_script(tuning, GAIT_ROLE_STYLE).path;
    const gait_script_map *sources = &tuning->history->run->loader.files->latest;
    uint64_t hash = 0;
    for (size_t i = 0; i < sources->entries.count; i++) {
        if (strcmp(sources->entries.items[i].script, path) == 0)
            hash += sources->entries.items[i].hash;
    }
    char version[GAIT_PARAM_TEXT_SIZE];
    snprintf(version, sizeof version, "%.40s, version %04x", gait_path_name(path),
             (unsigned)(hash >> 48));
    add_fact(pin, GAIT_FACT_SETTING, "the script", "", gait_param_text(version));
}

/* ---- Outcomes ---- */

typedef struct {
    const gait_sample *take_off, *apex, *landing; /* the last is NULL if it is still in the air */
} flight;

static double rise_of(const gait_sample *from, const gait_sample *to)
{
    return v3_dot(v3_sub(to->position, from->position), from->up);
}

static double reach_of(const gait_sample *from, const gait_sample *to)
{
    return v3_length(v3_on_plane(v3_sub(to->position, from->position), from->up));
}

/* The one that rises highest, and of those that are as high, the first. */
static flight find_highest_flight(const gait_trail *trail)
{
    flight best = {0}, now = {0};
    for (size_t i = 1; i < trail->samples.count; i++) {
        const gait_sample *sample = &trail->samples.items[i];
        if (sample->teleported) now = (flight){0};
        if (sample->took_off) now = (flight){sample - 1, sample - 1, NULL};
        if (!now.take_off) continue;
        if (rise_of(now.take_off, sample) > rise_of(now.take_off, now.apex)) now.apex = sample;
        if (sample->landed) now.landing = sample;
        if (!best.take_off || best.take_off == now.take_off ||
            rise_of(now.take_off, now.apex) > rise_of(best.take_off, best.apex) + 0.001) {
            best = now;
        }
        if (sample->landed) now = (flight){0};
    }
    return best;
}

/* `number` is NaN for none. */
static void add_outcome(gait_pin *pin, const char *name, const char *unit, double number)
{
    add_fact(pin, GAIT_FACT_OUTCOME, name, unit,
             isnan(number) ? gait_param_text("none")
                           : gait_param_number(round(number * 100.0) / 100.0 + 0.0));
}

static void add_outcomes(gait_pin *pin)
{
    const double none = (double)NAN;
    flight jump = find_highest_flight(&pin->trail);
    const gait_sample *start = jump.take_off, *end = jump.landing;
    add_outcome(pin, "apex", "m", start ? rise_of(start, jump.apex) : none);
    add_outcome(pin, "time to apex", "s", start ? jump.apex->time - start->time : none);
    add_outcome(pin, "air time", "s", end ? end->time - start->time : none);
    add_outcome(pin, "lands away", "m", end ? reach_of(start, end) : none);
    add_outcome(pin, "lands above", "m", end ? rise_of(start, end) : none);

    const gait_sample *samples = pin->trail.samples.items;
    double top_speed = 0.0, distance = 0.0;
    for (size_t i = 1; i < pin->trail.samples.count; i++) {
        top_speed = gait_max(top_speed, v3_length(v3_on_plane(samples[i].velocity, samples[i].up)));
        if (!samples[i].teleported) distance += reach_of(&samples[i - 1], &samples[i]);
    }
    add_outcome(pin, "top speed", "m/s", top_speed);
    add_outcome(pin, "distance", "m", distance);
}

/* ---- What was played ---- */

/* Frees `list`. A long one is cut, and ends in a hash so that it still differs from another. */
static void add_list(gait_pin *pin, const char *name, const char *unit, gait_text *list)
{
    char text[GAIT_PARAM_TEXT_SIZE];
    if (list->size == 0) return;
    gait_copy_cut(text, sizeof text - (list->size < sizeof text ? 0 : 12), list->bytes);
    if (list->size >= sizeof text) {
        snprintf(text + strlen(text), 12, "... (%04x)",
                 (unsigned)(gait_hash_string(GAIT_HASH_START, list->bytes) >> 48));
    }
    add_fact(pin, GAIT_FACT_PLAY, name, unit, gait_param_text(text));
    gait_text_free(list);
}

/* The move at `start` is what led there, and no part of the trail. */
static void add_moves(gait_pin *pin, uint64_t start)
{
    const gait_lane *lane = &pin->trail.lanes.move;
    gait_text list = {0};
    for (size_t i = gait_lane_search(lane, start + 1); i < lane->spans.count; i++)
        gait_text_format(&list, "%s%s", list.size ? ", " : "", lane->spans.items[i].text);
    add_list(pin, "moves", "", &list);
}

static void add_presses(gait_pin *pin, int action, const char *name)
{
    const gait_trail *trail = &pin->trail;
    gait_text list = {0};
    bool was_held = false;
    for (size_t i = 0; i <= trail->samples.count; i++) {
        bool held =
            i < trail->samples.count && (trail->samples.items[i].down & gait_action_bit(action));
        if (held && !was_held)
            gait_text_format(&list, "%s%" PRIu64, list.size ? ", " : "", trail->first + i);
        if (!held && was_held) gait_text_format(&list, " to %" PRIu64, trail->first + i - 1);
        was_held = held;
    }
    char label[GAIT_ACTION_NAME_SIZE + 8];
    snprintf(label, sizeof label, "%s held", name);
    add_list(pin, label, "ticks", &list);
}

static void take_trail(gait_pin *pin, const gait_trail *trail, gait_tuning *tuning,
                       gait_tick_range ticks)
{
    /* Where the player stood before a teleport would be a stray point, far from the rest. */
    uint64_t start = ticks.first;
    const gait_sample *second = gait_trail_sample(trail, start + 1);
    if (second && second->teleported && start < ticks.last) ticks.first++;
    gait_trail_drop_from(&pin->trail, 0);
    gait_trail_copy(&pin->trail, trail, ticks);
    pin->facts.count = 0;
    add_outcomes(pin);
    add_moves(pin, start);
    const gait_action_names *actions = gait_sim_actions(tuning->history->run->sim);
    for (int action = 0; action < actions->count; action++)
        add_presses(pin, action, actions->names[action]);
}

void gait_pin_take(gait_pin *pin, gait_tuning *tuning, gait_tick_range ticks)
{
    take_trail(pin, &tuning->history->trail, tuning, ticks);
    add_style(pin, tuning);
    add_params(pin, tuning, GAIT_ROLE_STYLE, "");
    add_params(pin, tuning, GAIT_ROLE_CAMERA, "camera.");
}

void gait_pin_take_part(gait_pin *pin, const gait_pin *whole, gait_tuning *tuning,
                        gait_tick_range ticks)
{
    take_trail(pin, &whole->trail, tuning, ticks);
    for (size_t i = 0; i < whole->facts.count; i++) {
        if (whole->facts.items[i].kind == GAIT_FACT_SETTING)
            (void)gait_array_push(NULL, &pin->facts, whole->facts.items[i]);
    }
}

void gait_pin_copy(gait_pin *pin, const gait_pin *other)
{
    gait_trail_drop_from(&pin->trail, 0);
    gait_trail_copy(&pin->trail, &other->trail, (gait_tick_range){0, UINT64_MAX});
    pin->facts.count = 0;
    for (size_t i = 0; i < other->facts.count; i++)
        (void)gait_array_push(NULL, &pin->facts, other->facts.items[i]);
}

void gait_pin_free(gait_pin *pin)
{
    gait_trail_free(&pin->trail);
    gait_array_free(NULL, &pin->facts);
}

const gait_fact *gait_pin_find(const gait_pin *pin, const gait_fact *like)
{
    for (size_t i = 0; i < pin->facts.count; i++) {
        const gait_fact *fact = &pin->facts.items[i];
        if (fact->kind == like->kind && strcmp(fact->name, like->name) == 0) return fact;
    }
    return NULL;
}

bool gait_pins_differ(const gait_pin *const *pins, size_t count, const gait_fact *fact)
{
    for (size_t i = 0; i < count; i++) {
        const gait_fact *own = gait_pin_find(pins[i], fact);
        if (!own || !gait_param_values_equal(own->value, fact->value)) return true;
    }
    return false;
}

bool gait_pins_agree(const gait_pin *a, const gait_pin *b)
{
    bool agree = a->facts.count == b->facts.count;
    for (size_t i = 0; agree && i < a->facts.count; i++)
        agree = !gait_pins_differ(&b, 1, &a->facts.items[i]);
    return agree;
}
