#include "render/gpu/shaders.h"

#include "base/math/hash.h"
#include "base/memory/memory.h"
#include "base/system/file.h"
#include "render/gpu/dialect.h"
#include "render/gpu/shader_log.h"
#include <string.h>

enum { MAX_SHADER_BYTES = 1 << 20, HEADER_SIZE = 1024 };

typedef enum {
    FRAME,
    LOOK,
    SURFACE_VERT,
    SURFACE_FRAG,
    SHADOW_FRAG,
    SCREEN_VERT,
    SKY_FRAG,
    OCCLUSION_FRAG,
    FINISH_FRAG,
    OVERLAY_VERT,
    LINE_FRAG,
    LABEL_FRAG,
    SUNLIGHT,
    SPOT_FRAG,
    DEPTH,
    TILES_FRAG
} shader_file;

static const char *const FILE_NAMES[GAIT_SHADER_FILES] = {
    "frame.glsl",    "look.glsl",      "surface.vert", "surface.frag", "shadow.frag", "screen.vert",
    "sky.frag",      "occlusion.frag", "finish.frag",  "overlay.vert", "line.frag",   "label.frag",
    "sunlight.glsl", "spot.frag",      "depth.glsl",   "tiles.frag"};

static const char *const SAMPLER_NAMES[GAIT_UNITS] = {"image",       "shadow_map",  "joint_rows",
                                                      "scene_color", "scene_depth", "occlusion",
                                                      "glyphs",      "tile_rows"};

typedef struct {
    const char *folder;
    const gait_quality_settings *settings;
    gait_text texts[GAIT_SHADER_FILES];
} shader_sources;

typedef struct {
    shader_file vertex, fragment;
    gait_paint paint;
    bool posed;
} program_desc;

/* The files that are joined to make one stage of a program, with its own last. */
typedef struct {
    shader_file files[4];
    int count;
} stage_files;

/* Each gets only what it uses, because a saved file costs the compiling of all that it feeds. */
static stage_files files_for(shader_file own)
{
    if (own == SURFACE_FRAG) return (stage_files){{FRAME, LOOK, SUNLIGHT, own}, 4};
    if (own == SKY_FRAG) return (stage_files){{FRAME, LOOK, own}, 3};
    if (own == OCCLUSION_FRAG || own == TILES_FRAG) return (stage_files){{FRAME, DEPTH, own}, 3};
    return (stage_files){{FRAME, own}, 2};
}

static program_desc desc_for(int program)
{
    switch (program) {
    case GAIT_PROGRAM_SKY: return (program_desc){.vertex = SCREEN_VERT, .fragment = SKY_FRAG};
    case GAIT_PROGRAM_OCCLUSION:
        return (program_desc){.vertex = SCREEN_VERT, .fragment = OCCLUSION_FRAG};
    case GAIT_PROGRAM_FINISH: return (program_desc){.vertex = SCREEN_VERT, .fragment = FINISH_FRAG};
    case GAIT_PROGRAM_TILES: return (program_desc){.vertex = SCREEN_VERT, .fragment = TILES_FRAG};
    case GAIT_PROGRAM_BLOB_SHADOW:
        return (program_desc){.vertex = OVERLAY_VERT, .fragment = SPOT_FRAG};
    case GAIT_PROGRAM_LINE: return (program_desc){.vertex = OVERLAY_VERT, .fragment = LINE_FRAG};
    case GAIT_PROGRAM_LABEL: return (program_desc){.vertex = OVERLAY_VERT, .fragment = LABEL_FRAG};
    default:
        return (program_desc){SURFACE_VERT,
                              program < GAIT_PROGRAM_SHADOW ? SURFACE_FRAG : SHADOW_FRAG,
                              (gait_paint)(program % GAIT_PAINTS), program / GAIT_PAINTS % 2 == 1};
    }
}

static gait_path path_of(const char *folder, shader_file file)
{
    gait_path path = {""};
    gait_path_join(&path, folder, FILE_NAMES[file]);
    return path;
}

static bool read_source(shader_sources *from, shader_file file, gait_error *error)
{
    gait_path path = path_of(from->folder, file);
    gait_text *text = &from->texts[file];
    if (!gait_file_read_text(path.text, MAX_SHADER_BYTES, text, error)) return false;
    gait_text_add(text, "\n", 1);
    return !text->failed || gait_fail_memory(error);
}

static long count_lines(const char *text)
{
    long lines = 0;
    for (; *text; text++) lines += *text == '\n' || (*text == '\r' && text[1] != '\n');
    return lines;
}

/* Drivers disagree about #line, so the line in the joined text is traced back to its file here. */
static void report(GLuint shader, const shader_sources *from, const char *header, stage_files stage,
                   gait_error *error)
{
    const shader_file *files = stage.files;
    int count = stage.count;
    char log[2048] = "";
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    gait_shader_fault fault = gait_shader_log_read(log);
    long line = fault.line - count_lines(header);
    int at = line > 0 ? 0 : count - 1;
    for (; at < count - 1 && line > count_lines(from->texts[files[at]].bytes); at++) {
        line -= count_lines(from->texts[files[at]].bytes);
    }
    gait_error_set(error, GAIT_ERROR_FILE, "%s:%ld: %.*s", path_of(from->folder, files[at]).text,
                   line > 0 ? line : 1, fault.cause_size, fault.cause);
}

/* Whatever can be a constant is one: in software, reading a uniform costs as much as a texel. */
static void write_header(char *header, size_t size, const gait_quality_settings *settings,
                         program_desc wanted)
{
    snprintf(header, size,
             "%s\n%s#define SHADOW_MAP %d\n#define ROW_WIDTH %d\n#define TILE_PROBES %d\n"
             "#define TEXTURED %d\n#define CUTOUT %d\n#define POSED %d\n"
             "#define OCCLUSION %d\n#define SMOOTH_EDGES %d\n#define SUN_ELEVATION %d.0\n"
             "#define SHADOW_TAPS %d\n#define SHADOW_SIZE %d.0\n#define CASCADES %d\n"
             "#define CASCADE_STEPS %d.0\n#define CASCADE_DEPTH %d.0\n"
             "#define CASCADE_WIDTHS vec3(%d, %d, %d)\n",
             gait_gl_shader_version(), gait_gl_shader_prelude(), wanted.fragment == SHADOW_FRAG,
             GAIT_ROW_TEXTURE_WIDTH, GAIT_TILE_PROBES, wanted.paint != GAIT_PAINT_PLAIN,
             wanted.paint == GAIT_PAINT_CUTOUT, wanted.posed, settings->occlusion,
             settings->samples == 1, GAIT_SUN_ELEVATION, settings->shadow_taps,
             settings->shadow_size, settings->cascades, GAIT_CASCADE_STEPS, GAIT_CASCADE_DEPTH,
             settings->shadow_width[0], settings->shadow_width[1], settings->shadow_width[2]);
}

static uint64_t hash_stage(uint64_t hash, const shader_sources *from, shader_file own)
{
    stage_files stage = files_for(own);
    for (int i = 0; i < stage.count; i++) {
        const gait_text *text = &from->texts[stage.files[i]];
        hash = gait_hash_bytes(hash, text->bytes, text->size);
    }
    return hash;
}

static uint64_t hash_program(const shader_sources *from, program_desc wanted)
{
    char header[HEADER_SIZE];
    write_header(header, sizeof header, from->settings, wanted);
    uint64_t hash = gait_hash_string(GAIT_HASH_START, header);
    return hash_stage(hash_stage(hash, from, wanted.vertex), from, wanted.fragment);
}

static bool attach(GLuint program, GLenum kind, const shader_sources *from, program_desc wanted,
                   gait_error *error)
{
    char header[HEADER_SIZE];
    write_header(header, sizeof header, from->settings, wanted);
    stage_files stage = files_for(kind == GL_VERTEX_SHADER ? wanted.vertex : wanted.fragment);
    const char *strings[1 + GAIT_COUNT(stage.files)] = {header};
    for (int i = 0; i < stage.count; i++) strings[i + 1] = from->texts[stage.files[i]].bytes;

    GLuint shader = glCreateShader(kind);
    GLint compiled = GL_FALSE;
    glShaderSource(shader, stage.count + 1, strings, NULL);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) report(shader, from, header, stage, error);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled;
}

static bool link_program(GLuint program, const shader_sources *from, program_desc wanted,
                         gait_error *error)
{
    GLint linked = GL_FALSE;
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[2048] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        gait_shader_fault fault = gait_shader_log_read(log);
        bool vertex_at_fault = !strstr(from->texts[wanted.vertex].bytes, "main");
        return gait_fail(
            error, GAIT_ERROR_FILE, "%s:1: does not link with %s: %.*s",
            path_of(from->folder, vertex_at_fault ? wanted.vertex : wanted.fragment).text,
            FILE_NAMES[vertex_at_fault ? wanted.fragment : wanted.vertex], fault.cause_size,
            fault.cause);
    }
    glUseProgram(program);
    for (int unit = 0; unit < GAIT_UNITS; unit++) {
        glUniform1i(glGetUniformLocation(program, SAMPLER_NAMES[unit]), unit);
    }
    return true;
}

/* Leaves a program zero where the one in use was built from the same text. */
static bool build_changed(GLuint *programs, const gait_shaders *in_use, const shader_sources *from,
                          gait_error *error)
{
    for (int i = 0; i < GAIT_PROGRAMS; i++) {
        program_desc wanted = desc_for(i);
        /* Only the holes in a texture matter to a shadow. */
        if (wanted.fragment == SHADOW_FRAG && wanted.paint == GAIT_PAINT_TEXTURED) continue;
        if (in_use->programs[i] && in_use->hashes[i] == hash_program(from, wanted)) continue;
        programs[i] = glCreateProgram();
        if (!attach(programs[i], GL_VERTEX_SHADER, from, wanted, error) ||
            !attach(programs[i], GL_FRAGMENT_SHADER, from, wanted, error) ||
            !link_program(programs[i], from, wanted, error)) {
            return false;
        }
    }
    return true;
}

static void delete_programs(GLuint *programs)
{
    glUseProgram(0);
    for (int i = 0; i < GAIT_PROGRAMS; i++) glDeleteProgram(programs[i]);
    memset(programs, 0, sizeof(GLuint) * GAIT_PROGRAMS);
}

/* Puts the new programs to use, and leaves the ones that they replace in `programs`. */
static void trade_programs(gait_shaders *shaders, GLuint *programs, const shader_sources *from)
{
    for (int i = 0; i < GAIT_PROGRAMS; i++) {
        if (!programs[i]) continue;
        GLuint old = shaders->programs[i];
        shaders->programs[i] = programs[i];
        shaders->hashes[i] = hash_program(from, desc_for(i));
        programs[i] = old;
    }
}

bool gait_shaders_build(gait_shaders *shaders, const gait_quality_settings *settings,
                        gait_error *error)
{
    shader_sources from = {.folder = shaders->folder.text, .settings = settings};
    bool built = true;
    for (int i = 0; i < GAIT_SHADER_FILES; i++) {
        shaders->stamps[i] = gait_file_stamp_of(path_of(from.folder, (shader_file)i).text);
        built = built && read_source(&from, (shader_file)i, error);
    }
    GLuint programs[GAIT_PROGRAMS] = {0};
    built = built && build_changed(programs, shaders, &from, error);
    if (built) trade_programs(shaders, programs, &from);
    delete_programs(programs);
    for (int i = 0; i < GAIT_SHADER_FILES; i++) gait_text_free(&from.texts[i]);
    return built;
}

void gait_shaders_free(gait_shaders *shaders)
{
    delete_programs(shaders->programs);
}

bool gait_shaders_are_stale(const gait_shaders *shaders)
{
    for (int i = 0; i < GAIT_SHADER_FILES; i++) {
        gait_path path = path_of(shaders->folder.text, (shader_file)i);
        if (!gait_file_stamps_equal(gait_file_stamp_of(path.text), shaders->stamps[i])) return true;
    }
    return false;
}
