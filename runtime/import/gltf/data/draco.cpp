#include "import/gltf/data/draco.h"

extern "C" {
#include "base/error.h"
}

#include <cstring>
#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>

struct gait_draco_mesh {
    draco::Mesh mesh;
};

namespace
{

/* Versions of the stream, as major and minor bytes. */
constexpr uint16_t VERSION_2_0 = 0x200, VERSION_2_2 = 0x202;

/* More vertices than this that no triangle uses are taken for damage. */
constexpr uint64_t MOST_SPARE_VERTICES = 1 << 20;

/* 0 if the stream ends. */
uint64_t read_count(draco::DecoderBuffer *buffer, bool is_varint)
{
    uint32_t count = 0;
    bool read = is_varint ? draco::DecodeVarint(&count, buffer) : buffer->Decode(&count);
    return read ? count : 0;
}

/* Draco sets memory aside for what the stream promises, before it finds that to be untrue. */
bool promises_too_much(draco::DecoderBuffer buffer, size_t most_triangles)
{
    draco::DracoHeader header;
    draco::GeometryMetadata metadata;
    if (!draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok()) return false;
    auto version = static_cast<uint16_t>(header.version_major << 8 | header.version_minor);
    buffer.set_bitstream_version(version);
    if ((header.flags & METADATA_FLAG_MASK) &&
        !draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata)) {
        return false;
    }
    uint64_t triangles, vertices;
    if (header.encoder_method == draco::MESH_EDGEBREAKER_ENCODING) {
        buffer.Advance(1); /* its way of walking the mesh */
        if (version < VERSION_2_2) read_count(&buffer, version >= VERSION_2_0); /* since dropped */
        vertices = read_count(&buffer, version >= VERSION_2_0);
        triangles = read_count(&buffer, version >= VERSION_2_0);
    } else {
        triangles = read_count(&buffer, version >= VERSION_2_2);
        vertices = read_count(&buffer, version >= VERSION_2_2);
    }
    return triangles > most_triangles || vertices > 3 * triangles + MOST_SPARE_VERTICES;
}

} // namespace

gait_draco_mesh *gait_draco_decode(const uint8_t *bytes, size_t size, size_t most_triangles,
                                   gait_error *error)
{
    try {
        draco::DecoderBuffer buffer;
        buffer.Init(reinterpret_cast<const char *>(bytes), size);
        if (promises_too_much(buffer, most_triangles)) {
            gait_error_set(error, GAIT_ERROR_LIMIT,
                           "its Draco data is damaged, or has more than %zu triangles",
                           most_triangles);
            return nullptr;
        }
        auto decoded = std::make_unique<gait_draco_mesh>();
        draco::Status status = draco::Decoder().DecodeBufferToGeometry(&buffer, &decoded->mesh);
        if (status.ok()) return decoded.release();
        gait_error_set(error, GAIT_ERROR_FILE, "its Draco data is damaged: %.200s",
                       status.error_msg());
    } catch (const std::exception &) {
        gait_error_set(error, GAIT_ERROR_FILE,
                       "its Draco data is damaged, or too large for the memory there is");
    }
    return nullptr;
}

void gait_draco_free(gait_draco_mesh *mesh)
{
    delete mesh;
}

size_t gait_draco_corner_count(const gait_draco_mesh *mesh)
{
    return 3 * static_cast<size_t>(mesh->mesh.num_faces());
}

void gait_draco_copy_corners(const gait_draco_mesh *mesh, uint32_t *out)
{
    for (draco::FaceIndex i(0); i < mesh->mesh.num_faces(); ++i) {
        for (draco::PointIndex corner : mesh->mesh.face(i)) *out++ = corner.value();
    }
}

size_t gait_draco_attribute_count(const gait_draco_mesh *mesh)
{
    return static_cast<size_t>(mesh->mesh.num_attributes());
}

uint32_t gait_draco_attribute_id(const gait_draco_mesh *mesh, size_t index)
{
    return mesh->mesh.attribute(static_cast<int32_t>(index))->unique_id();
}

bool gait_draco_describe(const gait_draco_mesh *mesh, uint32_t attribute, gait_gltf_array *out)
{
    const draco::PointAttribute *found = mesh->mesh.GetAttributeByUniqueId(attribute);
    switch (found ? found->data_type() : draco::DT_INVALID) {
    case draco::DT_INT8: out->component = GAIT_GLTF_BYTE; break;
    case draco::DT_UINT8: out->component = GAIT_GLTF_UNSIGNED_BYTE; break;
    case draco::DT_INT16: out->component = GAIT_GLTF_SHORT; break;
    case draco::DT_UINT16: out->component = GAIT_GLTF_UNSIGNED_SHORT; break;
    case draco::DT_INT32: out->component = GAIT_GLTF_INT; break;
    case draco::DT_UINT32: out->component = GAIT_GLTF_UNSIGNED_INT; break;
    case draco::DT_FLOAT32: out->component = GAIT_GLTF_FLOAT; break;
    default: return false;
    }
    out->count = mesh->mesh.num_points();
    out->width = static_cast<uint8_t>(found->num_components());
    out->stride = gait_gltf_item_size(out);
    return static_cast<int64_t>(out->stride) == found->byte_stride();
}

bool gait_draco_copy(const gait_draco_mesh *mesh, uint32_t attribute, uint8_t *out)
{
    const draco::PointAttribute *from = mesh->mesh.GetAttributeByUniqueId(attribute);
    auto size = static_cast<size_t>(from->byte_stride());
    if (!from->buffer() || size == 0) return false;
    if (!from->is_mapping_identity() && from->indices_map_size() < mesh->mesh.num_points())
        return false;
    size_t values = from->buffer()->data_size() / size;
    for (draco::PointIndex i(0); i < mesh->mesh.num_points(); ++i, out += size) {
        draco::AttributeValueIndex value = from->mapped_index(i);
        if (value.value() >= values) return false;
        std::memcpy(out, from->GetAddress(value), size);
    }
    return true;
}
