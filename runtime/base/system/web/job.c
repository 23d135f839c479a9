/* A job runs in a Worker, in a second instance of this very module, where a function has the same
 * address. */
#include "base/system/job.h"

#include "base/memory/memory.h"
#include "base/system/web/host.h"
#include <stdlib.h>

GAIT_HOST_CALL(int, startJob, (gait_job_work * work, const void *request, size_t size))
GAIT_HOST_CALL(bool, isJobDone, (int number))
GAIT_HOST_CALL(char *, finishJob, (int number, size_t *size))
GAIT_HOST_CALL(void, answerJob, (const void *bytes, size_t size))

struct gait_job {
    int number;
};

gait_job *gait_job_start(gait_job_work *work, const void *request, size_t size)
{
    gait_job *job = malloc(sizeof *job);
    if (job && (job->number = host_startJob(work, request, size)) != 0) return job;
    free(job);
    return NULL;
}

bool gait_job_is_done(gait_job *job)
{
    return host_isJobDone(job->number);
}

bool gait_job_finish(gait_job *job, gait_text *answer)
{
    size_t size = 0;
    char *bytes = host_finishJob(job->number, &size);
    free(job);
    *answer = (gait_text){0};
    if (!bytes) return false;
    gait_text_add(answer, bytes, size);
    free(bytes);
    return !answer->failed;
}

/* In the Worker. */
GAIT_HOST_EXPORT(bool, gait_serve, (gait_job_work * work, const void *request, size_t size))
{
    gait_text answer = {0};
    work(request, size, &answer);
    bool whole = !answer.failed;
    if (whole) host_answerJob(answer.bytes, answer.size);
    gait_text_free(&answer);
    return whole;
}
