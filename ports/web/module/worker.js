// Running a job in another instance of a module, in a Worker.
/** @import { Files } from "./files.js" */
/** @import { CreateInstance, Instance, Program, WorkerReply, WorkerRequest } from "./types.d.ts" */
import { ENVIRONMENT, WORKING_FOLDER } from "./program.js";

/**
 * All of the Worker's own code. It goes there as text, so it can use nothing outside itself.
 * @param {CreateInstance} create
 * @param {new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer }} Reader
 */
function serve(create, Reader) {
  /** @type {Instance} */
  let instance;
  /** @type {Uint8Array[]} */
  let pieces = [];

  /** @type {(bytes: number, size: number) => undefined} */
  const add = (bytes, size) => void pieces.push(instance.HEAPU8.slice(bytes, bytes + size));

  /** @param {WorkerRequest} asked */
  function start({ wasm, environment }) {
    return create({
      host: { answerJob: add, answerParent: add },
      print() {},
      printErr() {},
      preRun: (made) => Object.assign(made.ENV, environment),
      instantiateWasm: (imports, done) => done(new WebAssembly.Instance(wasm, imports)),
    });
  }

  /**
   * A file's bytes are fetched only if the job reads it.
   * @param {WorkerRequest} asked
   */
  function updateFiles({ files, folder }) {
    const fs = instance.FS;
    for (const [path, file] of files) {
      const old = fs.analyzePath(path);
      if (old.exists && !fs.isDir(old.object.mode)) fs.unlink(path);
      if (!file) continue;
      const { blob, ...stamp } = file;
      fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      fs.writeFile(path, "");
      const node = Object.assign(fs.analyzePath(path).object, stamp, { usedBytes: blob.size });
      /** @type {Uint8Array} */
      let contents;
      Object.defineProperty(node, "contents", {
        get: () => (contents ??= new Uint8Array(new Reader().readAsArrayBuffer(blob))),
      });
    }
    fs.mkdirTree(folder);
    fs.chdir(folder);
  }

  /** @param {WorkerRequest} asked */
  async function run(asked) {
    instance ??= await start(asked);
    updateFiles(asked);
    postMessage({ type: "started" });
    const request = instance._malloc(asked.request.length + 1);
    if (!request) return false;
    instance.HEAPU8.set(asked.request, request);
    const succeeded = instance._gait_serve(asked.job, request, asked.request.length);
    instance._free(request);
    return succeeded !== 0;
  }

  addEventListener("message", async ({ data }) => {
    const succeeded = await run(data).catch(() => false);
    const answer = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
    let at = 0;
    for (const piece of pieces) {
      answer.set(piece, at);
      at += piece.length;
    }
    pieces = [];
    const memory = instance?.HEAPU8.length ?? 0;
    postMessage({ type: "ended", succeeded, answer, memory }, { transfer: [answer.buffer] });
  });
}

/**
 * @typedef {object} Outcome
 * @property {"succeeded" | "crashed" | "late" | "ended"} how
 * @property {Uint8Array} answer As much as it gave.
 */

/** Runs one job at a time. After one that does not go well, the next gets a new Worker. */
export class JobWorker {
  #program;
  #files;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {((outcome: Outcome) => void) | null} */
  #settle = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #url;
  /** Bytes of WebAssembly memory, as of the last job. */
  memory = 0;

  /**
   * @param {Program} program
   * @param {Files} files
   */
  constructor(program, files) {
    this.#program = program;
    this.#files = files;
    const start = `\n;(${serve})(createGaitModule, FileReaderSync);`;
    this.#url = URL.createObjectURL(new Blob([program.script, start], { type: "text/javascript" }));
  }

  get busy() {
    return this.#settle !== null;
  }

  /**
   * @param {number} job
   * @param {Uint8Array} request
   * @param {number} [seconds] How long it may take, once the Worker is ready.
   * @returns {Promise<Outcome>}
   */
  run(job, request, seconds) {
    return new Promise((resolve) => {
      const files = this.#files.share();
      const worker = this.#worker ?? new Worker(this.#url);
      this.#worker = worker;
      this.#settle = resolve;
      worker.onerror = () => this.#finish("crashed");
      worker.onmessage = (/** @type {MessageEvent<WorkerReply>} */ { data }) => {
        if (data.type === "ended") {
          this.memory = data.memory;
          this.#finish(data.succeeded ? "succeeded" : "crashed", data.answer);
        } else if (seconds) {
          this.#timer = setTimeout(() => this.#finish("late"), seconds * 1000);
        }
      };
      /** @type {WorkerRequest} */
      const asked = {
        wasm: this.#program.wasm,
        environment: ENVIRONMENT,
        folder: WORKING_FOLDER,
        files,
        job,
        request,
      };
      worker.postMessage(asked);
    });
  }

  /**
   * @param {Outcome["how"]} how
   * @param {Uint8Array} answer
   */
  #finish(how, answer = new Uint8Array()) {
    clearTimeout(this.#timer);
    if (how !== "succeeded" && this.#worker) {
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
      this.#worker = null;
      this.memory = 0;
    }
    this.#settle?.({ how, answer });
    this.#settle = null;
  }

  /** Ends any job, and frees the Worker's memory. */
  end() {
    this.#finish("ended");
  }

  close() {
    this.end();
    URL.revokeObjectURL(this.#url);
  }
}
