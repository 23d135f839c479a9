#include "game/recording/contents.h"

#include "game/reload/loader.h"
#include "game/reload/models/entries.h"
#include "game/reload/recorded_paths.h"
#include <string.h>

typedef struct {
    gait_used_sources sources;
    GAIT_ARRAY(uint64_t) models;
    gait_script_map held, named; /* by path */
} inventory;

static bool holds_model(const inventory *found, uint64_t hash)
{
    for (size_t i = 0; i < found->models.count; i++) {
        if (found->models.items[i] == hash) return true;
    }
    return false;
}

static bool note_source(inventory *found, const gait_record *record)
{
    if (!gait_sources_apply(&found->sources, record, NULL)) return false;
    const gait_script_entry *entry =
        gait_script_map_find(&found->sources.used, record->script, record->name);
    const char *path = *entry->path ? entry->path : entry->script;
    bool is_model = gait_is_model_entry(entry);
    bool is_text = *entry->name != '@' && !gait_is_model_path(path);
    if (gait_recorded_path_is_bundled(path) || (!is_model && !is_text)) return true;
    bool is_held = is_text || holds_model(found, gait_model_entry_hash(entry));
    gait_script_entry file = {gait_recorded_path_within(path), "", "", "", 0, 0};
    return gait_script_map_put(is_held ? &found->held : &found->named, file, NULL) != NULL;
}

static bool note_record(inventory *found, const gait_record *record)
{
    switch (record->kind) {
    case GAIT_RECORD_SOURCE: return note_source(found, record);
    case GAIT_RECORD_FORGET: return gait_sources_forget(&found->sources, record->script, NULL);
    case GAIT_RECORD_MODEL: return gait_array_push(NULL, &found->models, record->number);
    default: return true;
    }
}

static void add_list(const gait_script_map *files, gait_text *text)
{
    for (size_t i = 0, count = files->entries.count; i < count; i++) {
        const char *name = files->entries.items[i].script;
        if (i > 0) gait_text_format(text, i + 1 < count ? ", " : " and ");
        gait_text_add_printable(text, name, strlen(name));
    }
}

void gait_recording_describe(const gait_text *journal, gait_text *text)
{
    inventory found = {0};
    gait_record record;
    for (size_t at = 0; gait_record_next(journal, &at, &record);) {
        if (!note_record(&found, &record)) break;
    }
    bool any = found.held.entries.count > 0;
    gait_text_format(text, any ? "It holds " : "It holds only Gait's own files");
    add_list(&found.held, text);
    gait_text_format(text, ".");
    if (found.named.entries.count > 0) {
        gait_text_format(text, " It does not hold ");
        add_list(&found.named, text);
        gait_text_format(text, ", which must be sent beside it.");
    }
    gait_script_map *maps[] = {&found.sources.used, &found.sources.forgotten, &found.held,
                               &found.named};
    for (size_t i = 0; i < GAIT_COUNT(maps); i++) gait_script_map_free(maps[i]);
    gait_array_free(NULL, &found.models);
}
