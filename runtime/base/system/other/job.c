/* A job is a thread. */
#include "base/system/job.h"

#include "base/system/system.h"
#include <stdatomic.h>
#include <stdlib.h>

struct gait_job {
    gait_job_work *work;
    gait_text request, answer;
    gait_thread *thread;
    atomic_bool done;
};

static void run(void *user)
{
    gait_job *job = user;
    job->work(job->request.bytes, job->request.size, &job->answer);
    atomic_store(&job->done, true);
}

static void free_job(gait_job *job)
{
    gait_text_free(&job->request);
    free(job);
}

gait_job *gait_job_start(gait_job_work *work, const void *request, size_t size)
{
    gait_job *job = calloc(1, sizeof *job);
    if (!job) return NULL;
    job->work = work;
    gait_text_add(&job->request, request, size);
    if (!job->request.failed) job->thread = gait_thread_start(run, job);
    if (job->thread) return job;
    free_job(job);
    return NULL;
}

bool gait_job_is_done(gait_job *job)
{
    return atomic_load(&job->done);
}

bool gait_job_finish(gait_job *job, gait_text *answer)
{
    gait_thread_join(job->thread);
    *answer = job->answer;
    free_job(job);
    return !answer->failed;
}
