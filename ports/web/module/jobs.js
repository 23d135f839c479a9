// The other end of runtime/base/system/web/job.c: background work, in copies of the game's module.
/** @import { Files } from "./files.js" */
/** @import { Host, Instance, Program } from "./types.d.ts" */
/** @import { Outcome } from "./worker.js" */
import { JobWorker } from "./worker.js";

/**
 * @param {Instance} instance
 * @param {Program} program
 * @param {Files} files
 */
export function serveJobs(instance, program, files) {
  /** @type {JobWorker[]} */
  const workers = [];
  /** @type {Map<number, { worker: JobWorker, outcome?: Outcome }>} */
  const jobs = new Map();
  let count = 0;

  function idleWorker() {
    const worker = workers.find((made) => !made.busy) ?? new JobWorker(program, files);
    if (!workers.includes(worker)) workers.push(worker);
    return worker;
  }

  /** @type {Host} */
  const host = {
    startJob(work, request, size) {
      /** @type {{ worker: JobWorker, outcome?: Outcome }} */
      const job = { worker: idleWorker() };
      job.worker.run(work, instance.HEAPU8.slice(request, request + size)).then(
        (outcome) => Object.assign(job, { outcome }),
        () => Object.assign(job, { outcome: { how: "crashed" } }),
      );
      jobs.set(++count, job);
      return count;
    },
    isJobDone: (number) => jobs.get(number)?.outcome !== undefined,
    finishJob(number, sizeAt) {
      const { worker, outcome } = jobs.get(number) ?? {};
      jobs.delete(number);
      if (!outcome) worker?.end();
      const bytes = outcome?.how === "succeeded" ? instance._malloc(outcome.answer.length + 1) : 0;
      if (!outcome || !bytes) return 0;
      instance.HEAPU8.set(outcome.answer, bytes);
      new DataView(instance.HEAPU8.buffer).setUint32(sizeAt, outcome.answer.length, true);
      return bytes;
    },
  };

  return {
    host,
    memory: () => workers.reduce((sum, worker) => sum + worker.memory, 0),
    close() {
      for (const worker of workers) worker.close();
    },
  };
}
