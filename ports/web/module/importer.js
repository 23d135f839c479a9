// The other end of runtime/base/system/web/child.c: reading a model with assimp or Draco, in a Worker
// that may crash or hang. Its answer is kept until the game asks for the same again.
/** @import { Files } from "./files.js" */
/** @import { GameOptions, Host, Instance } from "./types.d.ts" */
/** @import { Outcome } from "./worker.js" */
import { loadProgram } from "./program.js";
import { JobWorker } from "./worker.js";

// The game's limits are in processor time, and a Worker's can only be by the clock.
const GRACE_SECONDS = 5;
// An answer outlives its use by this long, because the game tries a failed load twice.
const KEEP_SECONDS = 2;
const LOAD_JOB = 0;

/**
 * @typedef {object} Child
 * @property {number} job
 * @property {Uint8Array} request
 * @property {number} seconds
 * @property {Outcome} [outcome]
 * @property {string} [refusal] Why it will have none.
 */

/** @type {(a: Uint8Array, b: Uint8Array) => boolean} */
const isSame = (a, b) => a.length === b.length && a.every((byte, i) => byte === b[i]);

/** @type {(child: Child) => boolean} */
const isWaiting = (child) => !child.outcome && !child.refusal;

/**
 * @param {Instance} instance
 * @param {GameOptions["load"]} load
 * @param {Files} files
 */
export function serveImporter(instance, load, files) {
  /** @type {Child[]} */
  let children = [];
  /** @type {JobWorker | undefined} */
  let worker;
  let working = false;
  let refusal = "";
  let unusedSeconds = 0;

  /** @param {string} why */
  function refuseWaiting(why) {
    for (const child of children.filter(isWaiting)) child.refusal = why;
    worker?.end();
  }

  async function work() {
    if (working) return;
    working = true;
    try {
      worker ??= new JobWorker(await loadProgram(load, "importer"), files);
      for (let child = children.find(isWaiting); child; child = children.find(isWaiting)) {
        const outcome = await worker.run(child.job, child.request, child.seconds + GRACE_SECONDS);
        if (outcome.how !== "ended") child.outcome = outcome;
      }
    } catch (error) {
      const cause = error instanceof Error ? error.message : error;
      refuseWaiting(`cannot be read: the importer for this kind of model did not load: ${cause}`);
    }
    worker?.end();
    working = false;
  }

  /** @type {Host} */
  const host = {
    startChild(job, at, size, seconds) {
      const request = instance.HEAPU8.subarray(at, at + size);
      let child = children.find((old) => old.job === job && isSame(old.request, request));
      if (!child) {
        child = { job, request: request.slice(), seconds };
        children.push(child);
        queueMicrotask(work);
      }
      unusedSeconds = 0;
      refusal = child.refusal ?? "is still being read";
      return child.outcome ? children.indexOf(child) + 1 : 0;
    },
    whyNoChild: (text, size) => void instance.stringToUTF8(refusal, text, size),
    readChild(number, offset, to, size) {
      const bytes = children[number - 1]?.outcome?.answer.subarray(offset, offset + size);
      if (bytes?.length !== size) return false;
      instance.HEAPU8.set(bytes, to);
      return true;
    },
    wasChildLate: (number) => children[number - 1]?.outcome?.how === "late",
    areChildrenBusy: () => children.some(isWaiting),
    cancelChildren: () => void refuseWaiting("loading was cancelled"),
    nameAwaitedModel: (name, size) => void instance.stringToUTF8(awaited() ?? "", name, size),
  };

  /** The name of the model that is being read, or null. A load's request starts with its path. */
  function awaited() {
    const child = children.find(isWaiting);
    if (child?.job !== LOAD_JOB) return child ? "the model" : null;
    const path = new TextDecoder().decode(child.request.subarray(0, child.request.indexOf(0)));
    return path.slice(path.lastIndexOf("/") + 1);
  }

  return {
    host,
    awaited,
    /**
     * Call it after each frame that was played. A crash is remembered, so as not to be repeated.
     * @param {number} seconds
     */
    age(seconds) {
      unusedSeconds += seconds;
      if (unusedSeconds < KEEP_SECONDS || children.length === 0) return;
      children = children.filter(({ outcome }) => outcome && outcome.how !== "succeeded");
    },
    /** Call it when a model, or a file that one may name, has changed. */
    outdate() {
      children = children.filter(isWaiting);
      worker?.end();
    },
    close() {
      refuseWaiting("the game has ended");
      worker?.close();
    },
  };
}
