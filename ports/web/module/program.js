// Turns a module's two files into a running instance.
/** @import { CreateInstance, GameOptions, Host, Instance, Program } from "./types.d.ts" */

/** Where things are in the module's file system. */
export const DATA_FOLDER = "/share/gait";
export const WORKING_FOLDER = "/work";
export const ENVIRONMENT = {
  GAIT_DATA: DATA_FOLDER,
  XDG_DATA_HOME: "/home",
  XDG_CONFIG_HOME: "/home",
};

/**
 * @param {GameOptions["load"]} load
 * @param {"gait" | "importer"} name
 * @returns {Promise<Program>}
 */
export async function loadProgram(load, name) {
  const [script, wasm] = /** @type {[Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>]} */ (
    await Promise.all([load(`${name}.js`), load(`${name}.wasm`)])
  );
  return {
    script: new Blob([script], { type: "text/javascript" }),
    wasm: await WebAssembly.compile(wasm),
  };
}

/**
 * Emscripten's script defines one global, the function that makes an instance.
 * @param {Blob} source
 * @returns {Promise<CreateInstance>}
 */
async function runScript(source) {
  const script = document.createElement("script");
  script.src = URL.createObjectURL(source);
  try {
    await new Promise((resolve, reject) => {
      script.onload = resolve;
      script.onerror = () => reject(new Error("The browser would not run the game's script."));
      document.head.append(script);
    });
  } finally {
    URL.revokeObjectURL(script.src);
    script.remove();
  }
  return Reflect.get(globalThis, "createGaitModule");
}

/**
 * @param {Program} program
 * @param {Host} host
 * @param {(line: string) => void} print
 * @returns {Promise<Instance>}
 */
export async function instantiate(program, host, print) {
  const create = await runScript(program.script);
  return new Promise((resolve, reject) => {
    create({
      host,
      print,
      printErr: print,
      preRun: (instance) => Object.assign(instance.ENV, ENVIRONMENT),
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(program.wasm, imports).then(done, reject);
      },
    }).then(resolve, reject);
  });
}
