/* The queries that scripts made in the latest tick, to be drawn as gizmos. */
#ifndef GAIT_SIM_SCENE_QUERY_LOG_H
#define GAIT_SIM_SCENE_QUERY_LOG_H

#include <gait/query.h>

typedef struct {
    bool is_box;
    union {
        gait_capsule capsule; /* a sphere has equal ends, and a ray no radius either */
        gait_box box;
    };
    gait_vec3 travel; /* of a cast, up to its hit; zero for an overlap or a check */
    bool is_cast, found;
    gait_hit hit; /* of a cast that found something */
} gait_logged_query;

enum { GAIT_MAX_LOGGED_QUERIES = 256 };

typedef struct {
    bool enabled; /* set it while gizmos are shown */
    size_t count;
    gait_logged_query queries[GAIT_MAX_LOGGED_QUERIES];
} gait_query_log;

#endif
