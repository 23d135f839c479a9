#include "game/reload/sources.h"
#include "base/math/hash.h"
#include "base/system/file.h"
#include "base/text/encoding.h"
#include "import/load.h"
#include "script/files/locate.h"

static const char STYLE_PREFIX[] = "@style ";

const char *gait_sources_reach(const gait_game *game, const char *script)
{
    bool recorded = game->recording && (!gait_ledger_find(&game->sources, script, "") ||
                                        gait_ledger_find(&game->recorded, script, ""));
    return recorded ? game->recording : script;
}

static bool read_file(gait_game *game, const char *script, const char *module, gait_path *path,
                      gait_text *bytes, gait_error *error)
{
    const char *from = *module ? gait_sources_reach(game, script) : script;
    gait_path in_folder;
    const char *folder = game->desc.scripts_folder;
    if (!gait_source_locate(from, *module ? module : NULL, path, error) &&
        !(folder && gait_path_join(&in_folder, folder, "any.lua") &&
          gait_source_locate(in_folder.text, module, path, NULL))) {
        return false;
    }
    gait_watcher_add(&game->watcher, path->text);
    return gait_file_read(path->text, GAIT_SOURCE_LIMIT, bytes, error);
}

static const gait_ledger_entry *fetch_file(gait_game *game, const char *script, const char *module,
                                           gait_error *error)
{
    gait_path path;
    gait_text bytes = {0};
    if (!read_file(game, script, module, &path, &bytes, error)) return NULL;
    gait_ledger_entry entry = {script, module, path.text, bytes.bytes, bytes.size, 0};
    const gait_ledger_entry *kept = gait_ledger_put(&game->sources, entry, error);
    gait_text_free(&bytes);
    return kept;
}

static const gait_ledger_entry *todays(gait_game *game, const char *script, const char *name,
                                       gait_sources_fetch *fetch, gait_error *error)
{
    const gait_ledger_entry *entry = gait_ledger_find(&game->sources, script, name);
    if (!entry) entry = fetch(game, script, name, error);
    if (!entry) game->watcher.missed_file = true;
    return entry;
}

/* An edit is small beside its file, so this keeps a long session's journal small. */
static gait_record difference(const gait_ledger_entry *old, const gait_ledger_entry *entry)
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

bool gait_sources_apply(gait_simulation *sim, const gait_record *record, gait_error *error)
{
    const gait_ledger_entry *old = gait_ledger_find(&sim->forgotten, record->script, record->name);
    size_t head = (size_t)(record->number >> 32), tail = (uint32_t)record->number;
    if ((uint64_t)head + tail > (old ? old->size : 0) ||
        head + tail + record->size > GAIT_SOURCE_LIMIT) {
        return gait_fail(error, GAIT_ERROR_FILE, "an edit to %s does not fit it", record->script);
    }
    gait_text bytes = {0};
    if (old) gait_text_add(&bytes, old->bytes, head);
    gait_text_add(&bytes, record->data, record->size);
    if (old) gait_text_add(&bytes, old->bytes + old->size - tail, tail);
    gait_ledger_entry entry = {record->script, record->name, record->path,
                               bytes.bytes,    bytes.size,   0};
    bool added = bytes.failed ? gait_fail_memory(error)
                              : gait_ledger_put(&sim->sources, entry, error) != NULL;
    gait_text_free(&bytes);
    gait_ledger_remove(&sim->forgotten, record->script, record->name);
    return added;
}

bool gait_sources_forget(gait_simulation *sim, const char *script, gait_error *error)
{
    for (size_t i = 0; i < sim->sources.entries.count; i++) {
        gait_ledger_entry entry = sim->sources.entries.items[i];
        if (strcmp(entry.script, script) != 0) continue;
        if (!gait_ledger_put(&sim->forgotten, entry, error)) return false;
    }
    gait_ledger_remove(&sim->sources, script, NULL);
    return true;
}

const gait_ledger_entry *gait_sources_use(gait_game *game, const char *script, const char *name,
                                          gait_sources_fetch *fetch, gait_error *error)
{
    const gait_ledger_entry *entry = gait_ledger_find(&game->sim->sources, script, name);
    if (entry) return entry;
    if (game->following) {
        gait_error_set(error, GAIT_ERROR_FILE, "`%s` is not in the recording",
                       *name ? name : script);
        return NULL;
    }
    entry = todays(game, script, name, fetch, error);
    if (!entry) return NULL;
    gait_record record = difference(gait_ledger_find(&game->sim->forgotten, script, name), entry);
    bool added = gait_journal_add(&game->journal, &record, error) &&
                 gait_sources_apply(game->sim, &record, error);
    return added ? gait_ledger_find(&game->sim->sources, script, name) : NULL;
}

static const char *path_of(const gait_ledger_entry *entry)
{
    return *entry->path ? entry->path : entry->script;
}

static bool hand_over(const gait_ledger_entry *entry, gait_source *source)
{
    if (entry) *source = (gait_source){path_of(entry), entry->bytes, entry->size};
    return entry != NULL;
}

static bool is_module_name(const char *module, gait_error *error)
{
    if (!module || (*module && *module != '@')) return true;
    return gait_fail(error, GAIT_ERROR_SCRIPT, "`%s` is not a module's name", module);
}

static bool find_for_simulation(void *game, const char *script, const char *module,
                                gait_source *source, gait_error *error)
{
    return is_module_name(module, error) &&
           hand_over(gait_sources_use(game, script, module ? module : "", fetch_file, error),
                     source);
}

static bool find_for_frames(void *user, const char *script, const char *module, gait_source *source,
                            gait_error *error)
{
    gait_game *game = user;
    if (!is_module_name(module, error)) return false;
    const char *name = module ? module : "";
    const gait_ledger_entry *entry = gait_ledger_find(&game->sim->sources, script, name);
    return hand_over(entry ? entry : todays(game, script, name, fetch_file, error), source);
}

gait_source_provider gait_sources_for_simulation(gait_game *game)
{
    return (gait_source_provider){find_for_simulation, game, gait_source_library_name};
}

gait_source_provider gait_sources_for_frames(gait_game *game)
{
    return (gait_source_provider){find_for_frames, game, gait_source_library_name};
}

bool gait_sources_supply(gait_game *game, const char *script, const char *text, gait_error *error)
{
    gait_ledger_entry entry = {script, "", "", text, strlen(text), 0};
    return gait_ledger_put(&game->sources, entry, error) != NULL;
}

bool gait_sources_resolve(const gait_game *game, const char *script, gait_entry_kind kind,
                          const char *name, gait_path *path, gait_error *error)
{
    script = gait_sources_reach(game, script);
    if (strpbrk(name, "/\\") || gait_ends_with(name, ".lua") || gait_is_model_path(name)) {
        return gait_source_locate_file(script, name, path, error);
    }
    gait_path root = gait_source_root(script), own;
    if (gait_path_format(path, "%s/%ss/%s.lua", root.text, gait_entry_kind_name(kind), name) &&
        gait_source_locate_file(script, path->text + strlen(root.text) + 1, &own, NULL) &&
        gait_file_stamp_of(path->text).kind == GAIT_FILE_REGULAR) {
        return true;
    }
    return gait_catalog_resolve(kind, name, path, error);
}

static const gait_ledger_entry *fetch_style_path(gait_game *game, const char *script,
                                                 const char *name, gait_error *error)
{
    const char *style = name + strlen(STYLE_PREFIX);
    bool trusted = !*script && !game->recording;
    gait_path path;
    if (trusted ? !gait_catalog_resolve(GAIT_ENTRY_STYLE, style, &path, error)
                : !gait_sources_resolve(game, script, GAIT_ENTRY_STYLE, style, &path, error)) {
        return NULL;
    }
    gait_ledger_entry entry = {script, name, path.text, "", 0, 0};
    return gait_ledger_put(&game->sources, entry, error);
}

const char *gait_sources_actor_style(gait_game *game, const char *script, const char *name,
                                     gait_error *error)
{
    gait_path key;
    if (!gait_path_format(&key, "%s%s", STYLE_PREFIX, name)) {
        gait_error_set(error, GAIT_ERROR_LIMIT, "the style's name is too long");
        return NULL;
    }
    const gait_ledger_entry *entry =
        gait_sources_use(game, script ? script : "", key.text, fetch_style_path, error);
    return entry ? entry->path : NULL;
}

bool gait_sources_changed(gait_game *game, const gait_ledger_entry *entry)
{
    if (!*entry->script || !*entry->path) return false;
    if (gait_ledger_find(&game->recorded, entry->script, "")) return false;
    if (gait_sources_is_model(entry)) return gait_sources_model_changed(game, entry);
    if (*entry->name == '@') return false;

    gait_path path;
    gait_text bytes = {0};
    bool same = read_file(game, entry->script, entry->name, &path, &bytes, NULL) &&
                bytes.size == entry->size &&
                (bytes.size == 0 || memcmp(bytes.bytes, entry->bytes, bytes.size) == 0);
    gait_text_free(&bytes);
    return !same;
}

void gait_sources_drop(gait_game *game, const char *script)
{
    gait_path key;
    gait_path_format(&key, "%s", script);
    for (size_t i = game->sources.entries.count; i-- > 0;) {
        const gait_ledger_entry *entry = &game->sources.entries.items[i];
        bool supplied = !*entry->path;
        if (supplied || strcmp(entry->script, key.text) != 0) continue;
        gait_ledger_remove(&game->sources, key.text, entry->name);
    }
}

uint64_t gait_sources_stamp(const gait_ledger *ledger, const char *script)
{
    uint64_t stamp = gait_hash_bytes(GAIT_HASH_START, script, strlen(script));
    for (size_t i = 0; i < ledger->entries.count; i++) {
        const gait_ledger_entry *entry = &ledger->entries.items[i];
        if (strcmp(entry->script, script) == 0) stamp += entry->hash;
    }
    return stamp;
}

void gait_sources_text(const gait_game *game, const char *path, gait_text *text)
{
    const gait_ledger *ledgers[] = {&game->sim->sources, &game->sources};
    for (size_t which = 0; which < GAIT_COUNT(ledgers); which++) {
        for (size_t i = 0; i < ledgers[which]->entries.count; i++) {
            const gait_ledger_entry *entry = &ledgers[which]->entries.items[i];
            if (*entry->name == '@' || strcmp(path_of(entry), path) != 0) continue;
            gait_text_decode(entry->bytes, entry->size, text);
            return;
        }
    }
}
