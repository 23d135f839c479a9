/* Embree: one triangle geometry at the default build quality, on one thread, and single rays. */
#include "engine.h"
#include "harness.h"
#include <string.h>

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

static void fill(RTCGeometry geometry, enum RTCBufferType type, enum RTCFormat format,
                 const void *triples, size_t count)
{
    const size_t triple_size = 12;
    memcpy(rtcSetNewGeometryBuffer(geometry, type, 0, format, triple_size, count), triples,
           count * triple_size);
}

static void *build(const bench_town *town)
{
    /* Made once, as a program would, so that starting it is not timed with every build. */
    static RTCDevice device;
    if (!device) device = rtcNewDevice("threads=1");
    if (!device) bench_abandon("Embree did not start");

    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    fill(geometry, RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, town->vertices, town->vertex_count);
    fill(geometry, RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, town->indices, town->triangle_count);
    rtcCommitGeometry(geometry);

    RTCScene scene = rtcNewScene(device);
    rtcAttachGeometry(scene, geometry);
    rtcReleaseGeometry(geometry);
    rtcCommitScene(scene);
    return scene;
}

static void destroy(void *scene)
{
    rtcReleaseScene(scene);
}

static double ray(void *scene, const bench_query *query)
{
    struct RTCRayHit cast = {
        .ray = {.org_x = query->from[0],
                .org_y = query->from[1],
                .org_z = query->from[2],
                .dir_x = query->direction[0],
                .dir_y = query->direction[1],
                .dir_z = query->direction[2],
                .tfar = (float)BENCH_RAY_LENGTH,
                .mask = UINT32_MAX},
        .hit = {.geomID = RTC_INVALID_GEOMETRY_ID},
    };
#if RTC_VERSION_MAJOR >= 4
    rtcIntersect1(scene, &cast, NULL);
#else
    struct RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene, &context, &cast);
#endif
    return cast.hit.geomID == RTC_INVALID_GEOMETRY_ID ? -1.0 : (double)cast.ray.tfar;
}

const bench_engine BENCH_EMBREE = {
    .name = "embree", .build = build, .destroy = destroy, .ray = ray};
