#include "search/explore/report/recordings.h"

#include "search/explore/report/proof.h"

/* Ticks of tidying: for all the findings together, and the least and the most for one. */
enum { WHOLE_EFFORT = 2000000, LEAST_EFFORT = 3000, MOST_EFFORT = 100000 };

typedef struct {
    const gait_scheduler *scheduler;
    gait_findings *findings;
    const char *const *paths;
    bool (*hurry)(void);
    atomic_size_t next;
} shared_work;

typedef struct {
    shared_work *work;
    gait_trial *trial;
    gait_thread *thread;
    bool failed;
    gait_error error;
} recording_thread;

static bool write_recording(gait_trial *trial, const gait_route *route, const char *path,
                            gait_error *error)
{
    gait_trial_restart(trial);
    gait_route_reader reader = {route->steps.items, 0};
    for (uint32_t i = 0; i < route->ticks; i++) {
        if (!gait_trial_record_tick(trial, gait_route_input(gait_route_read(&reader)), error))
            return false;
    }
    return gait_trial_save_recording(trial, path, error);
}

static bool prove(recording_thread *self, gait_proof *proof, size_t index)
{
    const shared_work *work = self->work;
    gait_evidence *evidence = &work->findings->list.items[index];
    size_t effort = WHOLE_EFFORT / work->findings->list.count;
    effort = effort < LEAST_EFFORT ? LEAST_EFFORT : effort > MOST_EFFORT ? MOST_EFFORT : effort;
    gait_proof_begin(proof, evidence, &work->scheduler->archive.handling,
                     work->hurry() ? 0 : effort);
    gait_proof_work(proof, &(uint64_t){UINT64_MAX});
    const gait_route *route = gait_proof_route(proof, &evidence->finding.position);
    return route ? write_recording(self->trial, route, work->paths[index], &self->error)
                 : gait_fail_memory(&self->error);
}

static void record_some(void *user)
{
    recording_thread *self = user;
    shared_work *work = self->work;
    size_t count = work->findings->list.count;
    gait_proof *proof = gait_proof_create(self->trial, &work->scheduler->terrain);
    self->failed = !proof && !gait_fail_memory(&self->error);
    for (size_t index; !self->failed && (index = atomic_fetch_add(&work->next, 1)) < count;)
        self->failed = !prove(self, proof, index);
    if (self->failed) atomic_store(&work->next, count);
    gait_proof_destroy(proof);
}

bool gait_record_findings(const gait_scheduler *scheduler, gait_findings *findings,
                          const char *const *paths, bool (*hurry)(void), gait_error *error)
{
    if (findings->list.count == 0) return true;
    shared_work work = {scheduler, findings, paths, hurry, 0};
    size_t count = (size_t)scheduler->slot_count;
    recording_thread *all = gait_allocate(NULL, count * sizeof *all);
    if (!all) return gait_fail_memory(error);
    for (size_t i = count; i-- > 0;) {
        all[i].work = &work;
        all[i].trial = scheduler->slots[i].trial;
        if (i > 0 && all[i].trial) all[i].thread = gait_thread_start(record_some, &all[i]);
    }
    record_some(&all[0]);

    bool recorded = true;
    for (size_t i = 0; i < count; i++) {
        if (all[i].thread) gait_thread_join(all[i].thread);
        if (recorded && all[i].failed) *error = all[i].error;
        recorded = recorded && !all[i].failed;
    }
    gait_free(NULL, all, count * sizeof *all);
    return recorded;
}
