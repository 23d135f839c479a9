/* Wayland's client library, for wayland.c alone. It is opened when GLFW turns out to use it, so
 * that the program starts on a system that has none. */
#ifndef GAIT_PLATFORM_WINDOW_LINUX_WAYLAND_LIBRARY_H
#define GAIT_PLATFORM_WINDOW_LINUX_WAYLAND_LIBRARY_H

#include <dlfcn.h>
#include <stdbool.h>
#include <wayland-client-core.h>

static __typeof__(wl_proxy_marshal_flags) *proxy_marshal_flags;
static __typeof__(wl_proxy_get_version) *proxy_get_version;
static __typeof__(wl_proxy_add_listener) *proxy_add_listener;
static __typeof__(wl_proxy_destroy) *proxy_destroy;
static __typeof__(wl_display_roundtrip) *display_roundtrip;
static const struct wl_interface *registry_interface, *compositor_interface,
    *subcompositor_interface, *subsurface_interface, *surface_interface, *callback_interface,
    *shm_interface, *shm_pool_interface, *buffer_interface;

static bool open_wayland_library(void)
{
    void *library = dlopen("libwayland-client.so.0", RTLD_NOW);
#define FIND(name) (*(void **)&(name) = dlsym(library, "wl_" #name))
    return library && FIND(proxy_marshal_flags) && FIND(proxy_get_version) &&
           FIND(proxy_add_listener) && FIND(proxy_destroy) && FIND(display_roundtrip) &&
           FIND(registry_interface) && FIND(compositor_interface) &&
           FIND(subcompositor_interface) && FIND(subsurface_interface) && FIND(surface_interface) &&
           FIND(callback_interface) && FIND(shm_interface) && FIND(shm_pool_interface) &&
           FIND(buffer_interface);
}

/* The protocol's header is all inline functions, which these turn to the pointers above. */
#define wl_proxy_marshal_flags proxy_marshal_flags
#define wl_proxy_get_version proxy_get_version
#define wl_proxy_add_listener proxy_add_listener
#define wl_proxy_destroy proxy_destroy
#define wl_display_roundtrip display_roundtrip
#define wl_registry_interface (*registry_interface)
#define wl_compositor_interface (*compositor_interface)
#define wl_subcompositor_interface (*subcompositor_interface)
#define wl_subsurface_interface (*subsurface_interface)
#define wl_surface_interface (*surface_interface)
#define wl_callback_interface (*callback_interface)
#define wl_shm_interface (*shm_interface)
#define wl_shm_pool_interface (*shm_pool_interface)
#define wl_buffer_interface (*buffer_interface)
#include <wayland-client-protocol.h>

#endif
