// One running game: joins the module to the parts in this folder, calls for its frames, and passes
// its events on.
/** @import { Call, GameEvent, GameOptions, Host, Instance, Program } from "./types.d.ts" */
import { Files } from "./files.js";
import { readGamepads } from "./gamepads.js";
import { serveImporter } from "./importer.js";
import { serveJobs } from "./jobs.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToMouse } from "./mouse.js";
import { instantiate, WORKING_FOLDER } from "./program.js";
import { readRecords } from "./records.js";
import { followScreen, useContext } from "./screen.js";

// What gait_page_frame gives.
const PLAYING = 0;
const OVER = 2;

/** @typedef {Awaited<ReturnType<typeof createRunner>>} Runner */

/**
 * @param {GameOptions} options
 * @param {Program} program
 * @param {WebGL2RenderingContext} context
 */
export async function createRunner({ canvas, load, onEvent }, program, context) {
  const life = new AbortController();
  const { signal } = life;
  /** @type {GameEvent[]} */
  const events = [];
  /** @type {(() => void)[]} */
  const awaitingFrame = [];
  let lastMessage = "";
  let canDraw = true;
  /** @type {string | null} */
  let awaited = null;
  /** @type {number | undefined} */
  let lastTime;

  /** @param {GameEvent} event */
  function post(event) {
    if (event.type === "message") lastMessage = event.text;
    if (events.push(event) === 1) queueMicrotask(deliver);
  }

  /** @type {Host} */
  const host = {};
  const instance = await instantiate(program, host, (text) => post({ type: "message", text }));
  const files = new Files(instance.FS);

  /** @type {Call} */
  const call = (name, ...args) => {
    const types = args.map((value) => typeof value);
    return guard(() => instance.ccall(name, "number", types, args)) ?? 0;
  };

  const records = readRecords(instance, post);
  const jobs = serveJobs(instance, program, files);
  const importer = serveImporter(instance, load, files);
  const screen = followScreen(call, canvas, signal);
  Object.assign(host, records.host, jobs.host, importer.host, screen.host, readGamepads(instance));
  Object.assign(host, listenToKeyboard(instance, call, canvas, signal));
  Object.assign(host, listenToMouse(call, canvas, signal));

  /**
   * After a trap the module's memory cannot be trusted, but its files are outside that.
   * @param {() => number | undefined} enter
   */
  function guard(enter) {
    try {
      return signal.aborted ? undefined : enter();
    } catch (error) {
      end(`The game has stopped: ${error instanceof Error ? error.message : "an internal error"}`);
      return undefined;
    }
  }

  function deliver() {
    for (const path of files.takeWrittenByGame()) {
      events.unshift({ type: "file", path, bytes: files.read(path) });
    }
    for (let event = events.shift(); event; event = events.shift()) {
      try {
        onEvent?.(event);
      } catch (error) {
        reportError(error);
      }
    }
  }

  function wake() {
    for (const resolve of awaitingFrame.splice(0)) resolve();
  }

  /** @type {Instance["AL"]["currentCtx"]} */
  let sound = null;

  /** @param {string} [message] Why, unless the page asked for it. */
  function end(message) {
    if (signal.aborted) return;
    life.abort();
    jobs.close();
    importer.close();
    clearInterval(sound?.interval);
    sound?.audioCtx.close();
    context.getExtension("WEBGL_lose_context")?.loseContext(); // which frees the card's memory
    if (message !== undefined) post({ type: "stopped", message });
    queueMicrotask(wake);
  }

  /** @param {number} time */
  function frame(time) {
    if (signal.aborted) return;
    requestAnimationFrame(frame);
    const seconds = (time - (lastTime ?? time)) / 1000;
    lastTime = time;
    if (!canDraw || context.isContextLost()) return;

    screen.fit();
    const wasOpen = call("gait_page_is_open");
    const result = call("gait_page_frame", seconds);
    sound = instance.AL.currentCtx ?? sound;
    if (awaited !== importer.awaited()) {
      awaited = importer.awaited();
      post({ type: "loading", name: awaited });
    }
    if (result === OVER) end(wasOpen ? "The game was closed from its menu." : lastMessage);
    if (result === PLAYING) importer.age(seconds);
    deliver();
    if (result === PLAYING) wake();
  }

  /** @param {Event} event */
  function loseContext(event) {
    event.preventDefault(); // which asks for it back
    if (canDraw && call("gait_page_is_open")) call("gait_page_close_drawing");
    canDraw = false;
    document.exitPointerLock();
    post({ type: "context", lost: true });
  }

  function restoreContext() {
    useContext(instance, context);
    canDraw = !call("gait_page_is_open") || call("gait_page_open_drawing") !== 0;
    if (canDraw) post({ type: "context", lost: false });
    else if (!context.isContextLost()) end(lastMessage);
  }

  function flush() {
    if (call("gait_page_is_open")) call("gait_page_flush");
    deliver();
  }

  /** A browser starts sound only after a gesture, and may suspend it again later. */
  function resumeSound() {
    if (sound?.audioCtx.state !== "running") sound?.audioCtx.resume();
  }

  canvas.addEventListener("webglcontextlost", loseContext, { signal });
  canvas.addEventListener("webglcontextrestored", restoreContext, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && flush(), { signal });
  addEventListener("pagehide", flush, { signal });
  for (const gesture of ["keydown", "mousedown"]) {
    addEventListener(gesture, resumeSound, { signal, capture: true });
  }

  return {
    call,
    files,
    importer,
    flush,
    takeRecords: records.take,
    hasEnded: () => signal.aborted,
    lastMessage: () => lastMessage,
    memory: () => instance.HEAPU8.length + jobs.memory(),
    /** @returns {Promise<void>} After the next frame that is played, or when the game ends. */
    nextFrame: () => new Promise((resolve) => (signal.aborted ? resolve() : awaitingFrame.push(resolve))),

    /** @param {readonly string[]} args */
    start(args) {
      instance.FS.mkdirTree(WORKING_FOLDER);
      instance.FS.chdir(WORKING_FOLDER);
      useContext(instance, context);
      screen.fit();
      const command = /\.gaitrec$/i.test(args[0] ?? "") ? "replay" : "play";
      // The program returns only if it cannot start.
      const status = guard(() => instance.callMain([command, ...args]));
      if (status) end();
      sound = instance.AL.currentCtx;
      requestAnimationFrame(frame);
    },

    stop() {
      if (canDraw) call("gait_page_stop");
      else flush();
      end();
      deliver();
    },
  };
}
