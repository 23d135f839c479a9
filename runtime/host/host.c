/* Making a host, and its level. */
#include "base/system/system.h"
#include "host/cameras.h"
#include "host/edit.h"
#include "host/events.h"
#include "host/players.h"
#include "sim/edit.h"
#include <string.h>

/* Any file that is not Lua is taken for a model, since the host knows no formats. */
static bool find_level(const gait_host *host, const char *name, gait_path *path, gait_error *error)
{
    bool found = gait_host_sources_find(&host->files, NULL, "level", name, path, error);
    const char *file = gait_path_name(found ? path->text : name);
    if (strchr(file, '.') && !gait_ends_with(file, ".lua"))
        return gait_host_refuse_model(name, error);
    return found;
}

static bool enter_level(gait_host *host, const char *name, gait_vec3 spawn, gait_error *error)
{
    gait_path path;
    return (!name || find_level(host, name, &path, error)) &&
           gait_sim_enter_level(host->sim,
                                &(gait_level_desc){name ? path.text : NULL, .spawn = spawn}, error);
}

bool gait_host_set_level(gait_host *host, const char *level, gait_error *error)
{
    gait_host_edit edit;
    return gait_host_check_given("host", host, error) && gait_host_begin_edit(host, &edit, error) &&
           gait_host_end_edit(host, &edit, enter_level(host, level, host->spawn, error));
}

static bool create_sim(gait_host *host, gait_error *error)
{
    gait_sim_desc desc = {.loader = gait_host_sources_loader(&host->files),
                          .output = gait_host_output(host),
                          .watchdog_clock = gait_processor_clock,
                          .separate_random = true};
    host->sim = gait_sim_create(&desc, error);
    if (!host->sim) return false;
    gait_sim_scene(host->sim)->world->lasting_serial = &host->ids_made;
    gait_host_supervise(host);
    host->reloads_in_state = gait_allocate(gait_sim_allocator(host->sim), sizeof(uint64_t));
    return host->reloads_in_state || gait_fail_memory(error);
}

static bool add_first_player(gait_host *host, const gait_host_desc *desc, gait_error *error)
{
    gait_host_player_desc player = {desc->style, .params = desc->params,
                                    .param_count = (uint32_t)desc->param_count};
    const gait_actor *actor = gait_host_make_player(host, &player, error);
    return actor && (desc->rate != 0.0 || gait_sim_set_rate(host->sim, actor->style->rate, error));
}

static bool check_desc(const gait_host_desc *desc, gait_error *error)
{
    return gait_host_check_point("spawn", desc->spawn, error) &&
           (desc->mesh_count == 0 || gait_host_check_given("meshes", desc->meshes, error)) &&
           (desc->param_count == 0 || desc->style ||
            gait_fail(error, GAIT_ERROR_ARGUMENT, "there are `params`, but `style` is missing"));
}

static bool start(gait_host *host, const gait_host_desc *desc, gait_error *error)
{
    host->spawn = desc->spawn;
    bool well = check_desc(desc, error) && gait_host_sources_open(&host->files, desc, error) &&
                create_sim(host, error) &&
                (desc->rate == 0.0 || gait_sim_set_rate(host->sim, desc->rate, error)) &&
                (!desc->style || add_first_player(host, desc, error));
    for (size_t i = 0; well && i < desc->mesh_count; i++)
        well = gait_host_add_mesh(host, &desc->meshes[i], NULL, error);
    return well && enter_level(host, desc->level, desc->spawn, error);
}

gait_host *gait_host_create(const gait_host_desc *desc, gait_error *error)
{
    static const gait_host_desc EMPTY;
    gait_host *host = gait_allocate(NULL, sizeof *host);
    gait_error why = {GAIT_ERROR_MEMORY, "out of memory"};
    if (host && start(host, desc ? desc : &EMPTY, &why)) return host;
    if (error) *error = why;
    gait_host_destroy(host);
    return NULL;
}

void gait_host_destroy(gait_host *host)
{
    if (!host) return;
    gait_host_cameras_free(host);
    gait_sim_snapshot_free(&host->undo);
    gait_sim_destroy(host->sim);
    gait_text_free(&host->written);
    gait_outbox_free(&host->outbox);
    gait_host_sources_free(&host->files);
    gait_script_map_free(&host->rejected);
    gait_script_map_free(&host->reloaded);
    gait_free(NULL, host, sizeof *host);
}
