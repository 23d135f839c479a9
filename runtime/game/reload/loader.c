#include "game/reload/loader.h"

#include "base/text/encoding.h"
#include "game/reload/models/entries.h"
#include "game/reload/sources.h"
#include "script/files/locate.h"
#include <string.h>

gait_record gait_source_record(const gait_script_entry *old, const gait_script_entry *entry)
{
    size_t most = !old ? 0 : old->size < entry->size ? old->size : entry->size;
    size_t head = 0, tail = 0;
    while (head < most && old->bytes[head] == entry->bytes[head]) head++;
    while (head + tail < most &&
           old->bytes[old->size - 1 - tail] == entry->bytes[entry->size - 1 - tail]) {
        tail++;
    }
    return (gait_record){.kind = GAIT_RECORD_SOURCE,
                         .script = entry->script,
                         .name = entry->name,
                         .path = entry->path,
                         .data = entry->bytes + head,
                         .size = entry->size - head - tail,
                         .number = (uint64_t)head << 32 | tail};
}

bool gait_sources_apply(gait_used_sources *sources, const gait_record *record, gait_error *error)
{
    const gait_script_entry *old =
        gait_script_map_find(&sources->forgotten, record->script, record->name);
    size_t head = (size_t)(record->number >> 32), tail = (uint32_t)record->number;
    if ((uint64_t)head + tail > (old ? old->size : 0) ||
        head + tail + record->size > GAIT_SOURCE_LIMIT) {
        return gait_fail(error, GAIT_ERROR_FILE, "an edit to %s does not fit it", record->script);
    }
    gait_text bytes = {0};
    if (old) gait_text_add(&bytes, old->bytes, head);
    gait_text_add(&bytes, record->data, record->size);
    if (old) gait_text_add(&bytes, old->bytes + old->size - tail, tail);
    gait_script_entry entry = {record->script, record->name, record->path,
                               bytes.bytes,    bytes.size,   0};
    bool added = bytes.failed ? gait_fail_memory(error)
                              : gait_script_map_put(&sources->used, entry, error) != NULL;
    gait_text_free(&bytes);
    gait_script_map_remove(&sources->forgotten, record->script, record->name);
    return added;
}

bool gait_sources_forget(gait_used_sources *sources, const char *script, gait_error *error)
{
    for (size_t i = 0; i < sources->used.entries.count; i++) {
        gait_script_entry entry = sources->used.entries.items[i];
        if (strcmp(entry.script, script) != 0) continue;
        if (!gait_script_map_put(&sources->forgotten, entry, error)) return false;
    }
    gait_script_map_remove(&sources->used, script, NULL);
    return true;
}

static const gait_script_entry *use(gait_game_loader *loader, const char *script, const char *name,
                                    gait_error *error)
{
    gait_used_sources *sources = loader->sources;
    if (!script) script = "";
    const gait_script_entry *entry = gait_script_map_find(&sources->used, script, name);
    if (entry) return entry;
    if (loader->replaying) {
        gait_files_explain_absence(script, name, error);
        return NULL;
    }
    entry = gait_files_latest(loader->files, script, name, error);
    if (!entry) return NULL;
    gait_record record =
        gait_source_record(gait_script_map_find(&sources->forgotten, script, name), entry);
    bool added = gait_journal_add(loader->journal, &record, error) &&
                 gait_sources_apply(sources, &record, error);
    return added ? gait_script_map_find(&sources->used, script, name) : NULL;
}

static const char *path_of(const gait_script_entry *entry)
{
    return *entry->path ? entry->path : entry->script;
}

static bool hand_over(const gait_script_entry *entry, gait_source *source)
{
    if (entry) *source = (gait_source){path_of(entry), entry->bytes, entry->size};
    return entry != NULL;
}

static bool is_module_name(const char *module, gait_error *error)
{
    if (!module || (*module && *module != '@')) return true;
    return gait_fail(error, GAIT_ERROR_SCRIPT, "`%s` is not a module's name", module);
}

static bool find_source(void *loader, const char *script, const char *module, gait_source *source,
                        gait_error *error)
{
    return is_module_name(module, error) &&
           hand_over(use(loader, script, module ? module : "", error), source);
}

static bool find_style(void *loader, const char *script, const char *style, gait_path *path,
                       gait_error *error)
{
    gait_path name;
    if (!gait_style_entry_name(style, &name, error)) return false;
    const gait_script_entry *entry = use(loader, script, name.text, error);
    return entry && (gait_path_format(path, "%s", entry->path) ||
                     gait_fail(error, GAIT_ERROR_LIMIT, "the style's path is too long"));
}

static gait_asset *load_model(void *user, gait_store *store, const char *script,
                              const gait_model_request *request, gait_error *error)
{
    (void)store; /* the one that its files have */
    gait_game_loader *loader = user;
    gait_path name;
    if (!gait_model_entry_name(request, &name, error)) return NULL;
    const gait_script_entry *entry = use(loader, script, name.text, error);
    if (!entry) return NULL;
    gait_error_set(error, GAIT_ERROR_FILE, "the recording has no hash for %s", request->name);
    gait_asset *asset =
        gait_is_model_entry(entry) ? gait_files_find_model(loader->files, entry, error) : NULL;
    if (!asset) loader->files->lacks_model = true;
    return asset;
}

gait_loader gait_loader_for_sim(gait_game_loader *loader)
{
    return (gait_loader){{find_source, loader, gait_source_library_name}, find_style, load_model};
}

static bool find_for_frames(void *user, const char *script, const char *module, gait_source *source,
                            gait_error *error)
{
    gait_game_loader *loader = user;
    if (!is_module_name(module, error)) return false;
    const char *name = module ? module : "";
    const gait_script_entry *entry = gait_script_map_find(&loader->sources->used, script, name);
    if (entry) return hand_over(entry, source);
    entry = gait_files_latest(loader->files, script, name, error);
    if (entry && module && gait_script_map_find(&loader->sources->used, script, "")) {
        gait_script_entry mark = {script, name, "", "", 0, 0};
        if (!gait_script_map_put(&loader->files->for_frames, mark, error)) return false;
    }
    return hand_over(entry, source);
}

bool gait_loader_journal_for_frames(gait_game_loader *loader, gait_error *error)
{
    const gait_files *files = loader->files;
    for (size_t i = 0; i < files->for_frames.entries.count; i++) {
        const gait_script_entry *module = &files->for_frames.entries.items[i];
        if (gait_script_map_find(&loader->sources->used, module->script, "") &&
            gait_script_map_find(&files->latest, module->script, module->name) &&
            !use(loader, module->script, module->name, error)) {
            return false;
        }
    }
    return true;
}

gait_source_provider gait_loader_for_frames(gait_game_loader *loader)
{
    return (gait_source_provider){find_for_frames, loader, gait_source_library_name};
}

bool gait_loader_locate(void *loader, const char *script, const char *module, gait_path *path,
                        gait_error *error)
{
    const gait_files *files = ((gait_game_loader *)loader)->files;
    return gait_source_locate(gait_files_reach(files, script), module, path, error);
}

void gait_loader_text(const gait_game_loader *loader, const char *path, gait_text *text)
{
    const gait_script_map *tables[] = {&loader->sources->used, &loader->files->latest};
    for (size_t which = 0; which < GAIT_COUNT(tables); which++) {
        for (size_t i = 0; i < tables[which]->entries.count; i++) {
            const gait_script_entry *entry = &tables[which]->entries.items[i];
            if (*entry->name == '@' || strcmp(path_of(entry), path) != 0) continue;
            gait_text_decode(entry->bytes, entry->size, text);
            return;
        }
    }
}
