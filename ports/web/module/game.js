// The game, for a page to embed. types.d.ts describes it.
/** @import { Runner } from "./runner.js" */
/** @import { Game, GameOptions, Param, Player, Script, StartErrorCode } from "./types.d.ts" */
import { loadProgram } from "./program.js";
import { createRunner } from "./runner.js";
import { openContext } from "./screen.js";

const ROLES = ["style", "camera", "level"];
const ENDED = "The game has ended.";

export class StartError extends Error {
  /**
   * @param {StartErrorCode} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** @param {GameOptions["load"]} load */
async function loadGame(load) {
  const advice = "Try a current Chrome, Edge, Firefox or Safari.";
  if (typeof WebAssembly === "undefined") {
    throw new StartError("no-wasm", `This browser has WebAssembly turned off. ${advice}`);
  }
  try {
    return await loadProgram(load, "gait");
  } catch (error) {
    if (!(error instanceof WebAssembly.CompileError)) throw error;
    const needs = "Gait needs WebAssembly with SIMD and exceptions";
    throw new StartError("no-wasm", `${needs}, and this browser refused it. ${advice}`);
  }
}

/**
 * @param {Runner} runner
 * @returns {Game}
 */
function commandsOf(runner) {
  const { call, files, importer } = runner;

  /** @param {number} succeeded */
  const errorUnless = (succeeded) => (succeeded ? null : runner.hasEnded() ? ENDED : runner.lastMessage());

  /**
   * A load that has to wait for the importer is asked for again when that is done.
   * @param {() => number} ask
   */
  async function load(ask) {
    for (;;) {
      if (importer.awaited()) await runner.nextFrame();
      const succeeded = ask();
      if (!importer.awaited()) return errorUnless(succeeded);
    }
  }

  /** @param {"gait_page_list_params" | "gait_page_list_catalog" | "gait_page_describe_player"} what */
  function list(what) {
    call(what);
    return runner.takeRecords();
  }

  /** @param {string} path */
  function noteChange(path) {
    if (!path.endsWith(".lua")) importer.outdate();
  }

  return {
    readFile: (path) => files.read(path),
    listFiles: (folder) => files.list(folder),
    writeFile(path, contents) {
      files.write(path, contents);
      noteChange(path);
    },
    removeFile(path) {
      files.remove(path);
      noteChange(path);
    },
    play: (role, name) => load(() => call("gait_page_play", ROLES.indexOf(role), name)),
    open: (path) => load(() => call("gait_page_open", path)),
    setParam: (role, name, value) =>
      errorUnless(call("gait_page_tune", ROLES.indexOf(role), name, String(value))),
    catalog: () => /** @type {Script[]} */ (list("gait_page_list_catalog")),
    params: () => /** @type {Param[]} */ (list("gait_page_list_params")),
    tool: (name) => call("gait_page_use_tool", `tool.${name.replace(/^tool\./, "")}`) !== 0,
    player() {
      const [record = { tick: 0, x: 0, y: 0, z: 0, speed: 0, yaw: 0, grounded: false }] =
        list("gait_page_describe_player");
      const { x, y, z, ...rest } = /** @type {Player & Record<"x" | "y" | "z", number>} */ (record);
      return { ...rest, position: [x, y, z] };
    },
    memory: runner.memory,
    flush: runner.flush,
    stop: runner.stop,
  };
}

/**
 * Resolves once the first frame is drawn. A script's error does not prevent that: the game shows it,
 * and waits for a fix. Rejects with a StartError, or with whatever `load` did.
 * @param {GameOptions} options
 * @returns {Promise<Game>}
 */
export async function startGame(options) {
  const context = openContext(options.canvas);
  if (!context) {
    throw new StartError(
      "no-webgl2",
      "Gait draws with WebGL2, which this browser lacks or has turned off. " +
        "Turn on hardware acceleration in its settings, or try another browser.",
    );
  }

  /** @type {string[]} */
  const said = [];
  let started = false;
  /** @type {GameOptions["onEvent"]} */
  const onEvent = (event) => {
    if (!started && event.type === "message") said.push(event.text);
    if (!started && event.type === "stopped") said.splice(0, said.length, event.message);
    else options.onEvent?.(event);
  };

  const runner = await createRunner({ ...options, onEvent }, await loadGame(options.load), context);
  try {
    for (const [path, contents] of options.files ?? []) runner.files.write(path, contents);
  } catch (error) {
    runner.stop();
    throw error;
  }
  runner.start(options.args ?? []);
  await runner.nextFrame();
  if (runner.hasEnded()) {
    runner.flush();
    throw new StartError("start", said.join("\n") || "The game could not start.");
  }
  started = true;
  return commandsOf(runner);
}
