#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include "platform/window/wayland.h"

#include "base/memory/memory.h"
#include "base/system/system.h"
#include "platform/window/linux/wayland_library.h"
#include <stdlib.h>
#include <string.h>

/* Weak, because only a GLFW that was built for Wayland has them, and which one is installed is not
 * known until Gait runs. */
__attribute__((weak)) struct wl_display *glfwGetWaylandDisplay(void);
__attribute__((weak)) struct wl_surface *glfwGetWaylandWindow(GLFWwindow *window);
__attribute__((weak)) struct wl_output *glfwGetWaylandMonitor(GLFWmonitor *monitor);

enum { MOST_FRAMES_TO_ANSWER = 10 };

/* A compositor tells a surface which monitor it has entered, but the window's own has GLFW as its
 * one listener. So a clear pixel is laid over the window for as long as it takes to hear. */
typedef struct {
    struct wl_surface *surface; /* NULL if no question is open */
    struct wl_subsurface *subsurface;
    struct wl_buffer *pixel;
    const struct wl_output *output; /* only compared, since it may be unplugged */
    int frames;
} monitor_probe;

/* These objects are on the default queue, so GLFW's own polling brings their events. */
struct gait_wayland {
    GLFWwindow *handle;
    struct wl_compositor *compositor;
    struct wl_subcompositor *subcompositor;
    struct wl_shm *memory;
    struct wl_callback *turn; /* awaited, or NULL */
    monitor_probe probe;
};

static void on_global(void *user, struct wl_registry *registry, uint32_t name,
                      const char *interface, uint32_t version)
{
    (void)version;
    gait_wayland *wayland = user;
    if (strcmp(interface, wl_compositor_interface.name) == 0)
        wayland->compositor = wl_registry_bind(registry, name, &wl_compositor_interface, 1);
    if (strcmp(interface, wl_subcompositor_interface.name) == 0)
        wayland->subcompositor = wl_registry_bind(registry, name, &wl_subcompositor_interface, 1);
    if (strcmp(interface, wl_shm_interface.name) == 0)
        wayland->memory = wl_registry_bind(registry, name, &wl_shm_interface, 1);
}

static void on_global_removed(void *user, struct wl_registry *registry, uint32_t name)
{
    (void)user, (void)registry, (void)name;
}

void gait_wayland_hint_platform(void)
{
#ifdef GLFW_PLATFORM_X11 /* from GLFW 3.4 */
    const char *display = getenv("WAYLAND_DISPLAY");
    if (!display || !*display) glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
}

gait_wayland *gait_wayland_open(GLFWwindow *handle)
{
    struct wl_display *display = glfwGetWaylandDisplay ? glfwGetWaylandDisplay() : NULL;
    if (!display || !open_wayland_library()) return NULL;
    gait_wayland *wayland = gait_allocate(NULL, sizeof *wayland);
    if (!wayland) return NULL;
    wayland->handle = handle;

    static const struct wl_registry_listener LISTENER = {on_global, on_global_removed};
    struct wl_registry *registry = wl_display_get_registry(display);
    wl_registry_add_listener(registry, &LISTENER, wayland);
    wl_display_roundtrip(display);
    wl_registry_destroy(registry);
    return wayland;
}

static void end_probe(monitor_probe *probe)
{
    if (!probe->surface) return;
    wl_subsurface_destroy(probe->subsurface);
    wl_surface_destroy(probe->surface);
    wl_buffer_destroy(probe->pixel);
    *probe = (monitor_probe){0};
}

void gait_wayland_close(gait_wayland *wayland)
{
    if (!wayland) return;
    end_probe(&wayland->probe);
    if (wayland->turn) wl_callback_destroy(wayland->turn);
    if (wayland->memory) wl_shm_destroy(wayland->memory);
    if (wayland->subcompositor) wl_subcompositor_destroy(wayland->subcompositor);
    if (wayland->compositor) wl_compositor_destroy(wayland->compositor);
    gait_free(NULL, wayland, sizeof *wayland);
}

static void on_turn(void *user, struct wl_callback *turn, uint32_t milliseconds)
{
    (void)milliseconds;
    wl_callback_destroy(turn);
    ((gait_wayland *)user)->turn = NULL;
}

void gait_wayland_follow_frame(gait_wayland *wayland)
{
    static const struct wl_callback_listener LISTENER = {on_turn};
    if (!wayland) return;
    /* Nobody came for the answer. */
    if (wayland->probe.surface && ++wayland->probe.frames > MOST_FRAMES_TO_ANSWER)
        end_probe(&wayland->probe);
    if (wayland->turn) return;
    wayland->turn = wl_surface_frame(glfwGetWaylandWindow(wayland->handle));
    wl_callback_add_listener(wayland->turn, &LISTENER, wayland);
}

void gait_wayland_wait_for_turn(gait_wayland *wayland, double seconds)
{
    double end = gait_clock() + seconds;
    while (wayland && wayland->turn && (seconds = end - gait_clock()) > 0.0)
        glfwWaitEventsTimeout(seconds);
}

static GLFWmonitor *monitor_of(const struct wl_output *output)
{
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        if (glfwGetWaylandMonitor(monitors[i]) == output) return monitors[i];
    }
    return NULL;
}

/* It comes once for each library in this process that knows the monitor. */
static void on_enter(void *user, struct wl_surface *surface, struct wl_output *output)
{
    (void)surface;
    if (monitor_of(output)) ((monitor_probe *)user)->output = output;
}

static void on_leave(void *user, struct wl_surface *surface, struct wl_output *output)
{
    (void)user, (void)surface, (void)output;
}

static struct wl_buffer *make_clear_pixel(struct wl_shm *memory)
{
    static const char CLEAR[4] = {0};
    FILE *file = tmpfile();
    if (!file) return NULL;
    struct wl_buffer *pixel = NULL;
    if (fwrite(CLEAR, sizeof CLEAR, 1, file) == 1 && fflush(file) == 0) {
        struct wl_shm_pool *pool = wl_shm_create_pool(memory, fileno(file), sizeof CLEAR);
        pixel = wl_shm_pool_create_buffer(pool, 0, 1, 1, sizeof CLEAR, WL_SHM_FORMAT_ARGB8888);
        wl_shm_pool_destroy(pool);
    }
    fclose(file);
    return pixel;
}

/* It appears with the window's next frame. */
static bool start_probe(gait_wayland *wayland)
{
    static const struct wl_surface_listener LISTENER = {.enter = on_enter, .leave = on_leave};
    monitor_probe *probe = &wayland->probe;
    if (!wayland->compositor || !wayland->subcompositor || !wayland->memory) return false;
    probe->pixel = make_clear_pixel(wayland->memory);
    if (!probe->pixel) return false;
    probe->surface = wl_compositor_create_surface(wayland->compositor);
    wl_surface_add_listener(probe->surface, &LISTENER, probe);
    probe->subsurface = wl_subcompositor_get_subsurface(wayland->subcompositor, probe->surface,
                                                        glfwGetWaylandWindow(wayland->handle));
    int width, height;
    glfwGetWindowSize(wayland->handle, &width, &height);
    wl_subsurface_set_position(probe->subsurface, width / 2, height / 2);
    wl_surface_attach(probe->surface, probe->pixel, 0, 0);
    wl_surface_damage(probe->surface, 0, 0, 1, 1);
    wl_surface_commit(probe->surface);
    return true;
}

bool gait_wayland_find_monitor(gait_wayland *wayland, GLFWmonitor **monitor)
{
    *monitor = NULL;
    if (!wayland || (!wayland->probe.surface && !start_probe(wayland))) return true;
    if (!wayland->probe.output && wayland->probe.frames < MOST_FRAMES_TO_ANSWER) return false;
    *monitor = monitor_of(wayland->probe.output);
    end_probe(&wayland->probe);
    return true;
}
