#include "import/gltf/document.h"

bool gait_gltf_uses(const json_t *root, const char *extension)
{
    const json_t *used = json_object_get(root, "extensionsUsed");
    for (size_t i = 0; i < json_array_size(used); i++) {
        const char *name = json_string_value(json_array_get(used, i));
        if (name && strcmp(name, extension) == 0) return true;
    }
    return false;
}
