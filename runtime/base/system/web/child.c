#include "base/system/web/child.h"

#include "base/system/web/host.h"
#include <stdlib.h>

GAIT_HOST_CALL(int, startChild, (size_t job, const void *request, size_t size, double seconds))
GAIT_HOST_CALL(void, whyNoChild, (char *text, size_t size))
GAIT_HOST_CALL(bool, readChild, (int number, size_t offset, void *bytes, size_t size))
GAIT_HOST_CALL(bool, wasChildLate, (int number))
GAIT_HOST_CALL(void, answerParent, (const void *bytes, size_t size))

struct gait_child {
    int number;
    size_t bytes_read;
};

static gait_child_job *const *known_jobs;
static size_t known_count;

void gait_child_know_jobs(gait_child_job *const *jobs, size_t count)
{
    known_jobs = jobs;
    known_count = count;
}

void gait_child_serve(void)
{
}

void gait_child_run(size_t job, const void *request, size_t size)
{
    known_jobs[job](&(gait_child){0}, request, size);
}

gait_child *gait_child_start(gait_child_job *job, const void *request, size_t size, double seconds,
                             uint64_t bytes)
{
    (void)bytes; /* the Worker's memory is its own, and at most 2 GB */
    size_t place = 0;
    while (place < known_count && known_jobs[place] != job) place++;
    int number = place < known_count ? host_startChild(place, request, size, seconds) : 0;
    gait_child *child = number != 0 ? calloc(1, sizeof *child) : NULL;
    if (child) child->number = number;
    return child;
}

const char *gait_child_why_none(void)
{
    static char text[256] = "only the game itself can read this kind of model in a browser";
    host_whyNoChild(text, sizeof text);
    return text;
}

bool gait_child_write(gait_child *child, const void *bytes, size_t size)
{
    (void)child;
    host_answerParent(bytes, size);
    return true;
}

bool gait_child_wait(gait_child *child, double seconds)
{
    (void)child;
    (void)seconds;
    return true;
}

bool gait_child_read(gait_child *child, void *bytes, size_t size)
{
    if (!host_readChild(child->number, child->bytes_read, bytes, size)) return false;
    child->bytes_read += size;
    return true;
}

bool gait_child_end(gait_child *child)
{
    bool late = host_wasChildLate(child->number);
    free(child);
    return late;
}
