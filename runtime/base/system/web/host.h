/* Calls between the WebAssembly module and the JavaScript that hosts it, in ports/web/module. */
#ifndef GAIT_BASE_SYSTEM_WEB_HOST_H
#define GAIT_BASE_SYSTEM_WEB_HOST_H

#include <emscripten/em_js.h>
#include <stdbool.h>

/* Defines host_NAME, which calls the method NAME of `Host` in types.d.ts. Where the host has no
 * such method, as in a Worker or under Node, it does nothing and gives zero. */
/* clang-format off */
#define GAIT_HOST_CALL(result, name, parameters) \
    EM_JS(result, host_##name, parameters, { return Module.host?.name?.(...arguments); })
/* clang-format on */

/* Starts the definition of a function in `Exports` there. */
#define GAIT_HOST_EXPORT(result, name, parameters) \
    result name parameters;                        \
    __attribute__((export_name(#name))) result name parameters

#endif
