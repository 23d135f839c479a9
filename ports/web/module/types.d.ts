// The game as a page sees it, and the calls between this folder and the WebAssembly module.

export type Role = "style" | "camera" | "level";
export type ParamValue = number | boolean | string;
export type ModuleFile = "gait.js" | "gait.wasm" | "importer.js" | "importer.wasm";

export interface Script {
  role: Role;
  name: string;
  title: string;
  about: string;
  path: string;
  bundled: boolean;
}

export interface Param {
  role: "style" | "camera";
  name: string;
  value: ParamValue;
  fileValue: ParamValue;
  differs: boolean;
}

export interface Problem {
  message: string;
  /** An absolute path, or "". */
  file: string;
  /** 0 if there is none. */
  line: number;
  cause: string;
}

export interface Player {
  tick: number;
  position: [number, number, number];
  speed: number;
  /** Of the view, in degrees. */
  yaw: number;
  grounded: boolean;
}

export type GameEvent =
  /** The game wrote a file, or removed it. What the page writes is not reported. */
  | { type: "file"; path: string; bytes: Uint8Array | null }
  | { type: "playing"; style: Script; camera: Script; level: Script }
  | { type: "problem"; problem: Problem | null }
  | { type: "reloaded" }
  | { type: "tuning" }
  /** A line that the desktop would print. */
  | { type: "message"; text: string }
  /** `mouse` is true while the game has the pointer. */
  | { type: "status"; paused: boolean; menu: boolean; panel: boolean; mouse: boolean }
  /** A model is being read in a Worker, or with null, no longer. */
  | { type: "loading"; name: string | null }
  | { type: "context"; lost: boolean }
  /** The game has ended by itself. Its files can still be read. */
  | { type: "stopped"; message: string };

export interface GameOptions {
  /** Its CSS size decides the picture's. A game that has ended leaves it unfit for another. */
  canvas: HTMLCanvasElement;
  /** The importer's two files are asked for only when a model needs them. */
  load(name: ModuleFile): Promise<Uint8Array>;
  files?: Iterable<readonly [string, Uint8Array | string]>;
  /** The words after `gait play`, or if the first is a recording, after `gait replay`. */
  args?: readonly string[];
  /** Never called from inside the module, so it may call the game. */
  onEvent?(event: GameEvent): void;
}

export type StartErrorCode = "no-webgl2" | "no-wasm" | "start";

export interface Game {
  readFile(path: string): Uint8Array | null;
  /** Makes any missing folders. The game reloads what it uses. */
  writeFile(path: string, contents: Uint8Array | string): void;
  /** A file, or a folder with all that is in it. */
  removeFile(path: string): void;
  /** Every file below the folder, by its whole path. */
  listFiles(folder: string): string[];

  /** These three give the error's message, or null. */
  play(role: Role, nameOrPath: string): Promise<string | null>;
  /** As a file dropped on the desktop's window. */
  open(path: string): Promise<string | null>;
  setParam(role: Param["role"], name: string, value: ParamValue): string | null;

  catalog(): Script[];
  params(): Param[];
  /** Does what a tool's key does: "save", "panel", "pause". False if there is no such tool. */
  tool(name: string): boolean;
  player(): Player;
  /** Bytes of WebAssembly memory, the Worker's included. */
  memory(): number;
  /** Writes the settings and unsaved tuning, and delivers their events at once. */
  flush(): void;
  stop(): void;
}

// ---- Inside this folder ----

/** An address in the module's memory. */
export type Pointer = number;
export type Fields = Record<string, ParamValue>;

export interface FileNode {
  id: number;
  mode: number;
  mtime: number;
  ctime: number;
  usedBytes: number;
  contents: Uint8Array | null;
}

/** Of Emscripten's FS, what is used here. */
export interface FileSystem {
  analyzePath(path: string): { exists: boolean; path: string; object: FileNode };
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, contents: Uint8Array | string): void;
  rmdir(path: string): void;
  unlink(path: string): void;
  rename(from: string, to: string): void;
  close(stream: { path: string; flags: number }): void;
}

/** What C calls, by GAIT_HOST_CALL. Each part of this folder brings its own methods. */
export type Host = Record<string, (...args: number[]) => number | boolean | undefined>;

/** What C offers, by GAIT_HOST_EXPORT: the types of each function's arguments. */
export interface Exports {
  gait_page_frame: [seconds: number];
  gait_page_stop: [];
  gait_page_is_open: [];
  gait_page_play: [role: number, name: string];
  gait_page_open: [path: string];
  gait_page_tune: [role: number, name: string, value: string];
  gait_page_use_tool: [name: string];
  gait_page_list_params: [];
  gait_page_list_catalog: [];
  gait_page_describe_player: [];
  gait_page_flush: [];
  gait_page_leave_fullscreen: [];
  gait_page_close_drawing: [];
  gait_page_open_drawing: [];
  gait_page_on_button: [name: string, down: boolean];
  gait_page_on_character: [codePoint: number];
  gait_page_on_pointer: [x: number, y: number];
  gait_page_on_look: [x: number, y: number];
  gait_page_on_scroll: [notches: number];
  gait_page_on_blur: [];
  gait_page_on_unlock: [];
}

/** Calls the module, and gives 0 once it has ended. */
export type Call = <Name extends keyof Exports>(name: Name, ...args: Exports[Name]) => number;

export interface Instance {
  FS: FileSystem;
  ENV: Record<string, string>;
  GL: {
    registerContext(context: WebGL2RenderingContext, attributes: object): number;
    makeContextCurrent(handle: number): void;
  };
  AL: { currentCtx: { audioCtx: AudioContext; interval: number } | null };
  HEAPU8: Uint8Array<ArrayBuffer>;
  callMain(args: string[]): number | undefined;
  ccall(name: string, result: "number", types: string[], args: unknown[]): number;
  UTF8ToString(text: Pointer): string;
  stringToUTF8(text: string, to: Pointer, size: number): void;
  _malloc(size: number): Pointer;
  _free(block: Pointer): void;
  _gait_serve(job: number, request: Pointer, size: number): number;
}

export type CreateInstance = (options: {
  host: Host;
  print(line: string): void;
  printErr(line: string): void;
  preRun(instance: Instance): void;
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}) => Promise<Instance>;

/** A module's two files, ready to run. */
export interface Program {
  script: Blob;
  wasm: WebAssembly.Module;
}

/** A file as a Worker gets it, with the stamp that it has on the page. */
export interface SharedFile {
  blob: Blob;
  id: number;
  mtime: number;
  ctime: number;
}

export interface WorkerRequest {
  wasm: WebAssembly.Module;
  environment: Record<string, string>;
  folder: string;
  /** Those that differ from the module's own. Null has been removed. */
  files: Map<string, SharedFile | null>;
  job: number;
  request: Uint8Array;
}

export type WorkerReply =
  { type: "started" } | { type: "ended"; succeeded: boolean; answer: Uint8Array; memory: number };
