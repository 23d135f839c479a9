/* One function run in the background while frames go on: on a thread, or in the browser in a
 * Worker. It shares no memory with its starter, only bytes, and sees the files as they were at its
 * start. */
#ifndef GAIT_BASE_SYSTEM_JOB_H
#define GAIT_BASE_SYSTEM_JOB_H

#include "base/text/text.h"

typedef struct gait_job gait_job;

/* It has a copy of the request, aligned as malloc does, and adds to `answer`. Neither may hold a
 * pointer. It must write no file. */
typedef void gait_job_work(const void *request, size_t size, gait_text *answer);

/* NULL if there is no memory, or nothing to run it on. */
gait_job *gait_job_start(gait_job_work *work, const void *request, size_t size);

/* In the browser this turns true only between frames, so never wait for it in a loop. */
bool gait_job_is_done(gait_job *job);

/* Frees the job, and gives its answer, which the caller frees. False if there is none: it died, or
 * ran out of memory. One that is not done is waited for, or where it can be, ended. */
bool gait_job_finish(gait_job *job, gait_text *answer);

#endif
