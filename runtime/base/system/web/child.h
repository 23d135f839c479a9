/* A child in the browser is a Worker that runs another module, the importer.
 *
 * A page cannot wait for a Worker. So the first gait_child_start of a request sets the Worker going
 * and gives NULL, and the load fails. Once gait_child_is_postponed has turned false, the same
 * request gives a child that has all of its answer ready. */
#ifndef GAIT_BASE_SYSTEM_WEB_CHILD_H
#define GAIT_BASE_SYSTEM_WEB_CHILD_H

#include "base/system/child.h"

/* A function's address differs between the modules, so each is given the same list of jobs. With no
 * list there are no children. */
void gait_child_know_jobs(gait_child_job *const *jobs, size_t count);

/* In the importer: runs the job with that place in the list. */
void gait_child_run(size_t job, const void *request, size_t size);

/* Why the last gait_child_start gave NULL, such as "loading was cancelled". */
const char *gait_child_why_none(void);

/* Ends the Worker, and refuses the requests that were waiting for it. */
void gait_child_cancel_postponed(void);

#endif
