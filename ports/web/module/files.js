// The module's files, which are in memory: reading and writing them, and noticing the game's writes.
/** @import { FileSystem, SharedFile } from "./types.d.ts" */

const WRITE_FLAGS = 3; // O_WRONLY and O_RDWR

/**
 * True of a file that is about to be renamed into place, of one in /tmp, and of a device.
 * @param {string} path
 */
const isTemporary = (path) => /^\/(tmp|dev)\/|\/\.gait-[\d-]+\.tmp$/.test(path);

export class Files {
  #fs;
  #pageIsWriting = false;
  /** @type {Set<string>} */
  #writtenByGame = new Set();
  /**
   * Every path that has changed, with its copy for Workers if that has been made since.
   * @type {Map<string, SharedFile | undefined>}
   */
  #changed = new Map();

  /** @param {FileSystem} fs */
  constructor(fs) {
    this.#fs = fs;
    const { close, rename, unlink } = fs;
    fs.close = (stream) => {
      close(stream);
      if (stream.flags & WRITE_FLAGS) this.#note(stream.path);
    };
    fs.rename = (from, to) => {
      rename(from, to);
      this.#note(from);
      this.#note(to);
    };
    fs.unlink = (path) => {
      unlink(path);
      this.#note(path);
    };
  }

  /** @param {string} path */
  #note(path) {
    const slash = path.lastIndexOf("/");
    const folder = this.#fs.analyzePath(`${path.slice(0, slash + 1)}.`).path;
    const whole = `${folder === "/" ? "" : folder}/${path.slice(slash + 1)}`;
    if (isTemporary(whole)) return;
    this.#changed.set(whole, undefined);
    if (!this.#pageIsWriting) this.#writtenByGame.add(whole);
  }

  /** @param {string} path */
  #kind(path) {
    const { exists, object } = this.#fs.analyzePath(path);
    return exists ? (this.#fs.isDir(object.mode) ? "folder" : "file") : null;
  }

  /** @param {string} folder */
  #inside(folder) {
    const names = this.#fs.readdir(folder).filter((name) => name !== "." && name !== "..");
    return names.sort().map((name) => `${folder.replace(/\/$/, "")}/${name}`);
  }

  /** @param {() => void} change */
  #asPage(change) {
    this.#pageIsWriting = true;
    try {
      change();
    } finally {
      this.#pageIsWriting = false;
    }
  }

  /** @param {string} path */
  read(path) {
    return this.#kind(path) === "file" ? this.#fs.readFile(path) : null;
  }

  /**
   * @param {string} path
   * @param {Uint8Array | string} contents
   */
  write(path, contents) {
    this.#asPage(() => {
      try {
        this.#fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        // A new file has a new identity, which tells two writes in one millisecond apart.
        if (this.#kind(path) === "file") this.#fs.unlink(path);
        this.#fs.writeFile(path, contents);
      } catch (cause) {
        throw new Error(`${path}: cannot be written`, { cause });
      }
    });
  }

  /** @param {string} path */
  remove(path) {
    const kind = this.#kind(path);
    if (kind === "file") this.#asPage(() => this.#fs.unlink(path));
    if (kind !== "folder") return;
    for (const inner of this.#inside(path)) this.remove(inner);
    this.#fs.rmdir(path);
  }

  /**
   * @param {string} path
   * @returns {string[]}
   */
  list(path) {
    const kind = this.#kind(path);
    if (kind === "folder") return this.#inside(path).flatMap((inner) => this.list(inner));
    return kind ? [path] : [];
  }

  /** The paths that the game has written or removed since the last call. */
  takeWrittenByGame() {
    const paths = [...this.#writtenByGame];
    this.#writtenByGame.clear();
    return paths;
  }

  /** What a Worker needs to see the same files. A Blob is passed on without being copied. */
  share() {
    /** @type {Map<string, SharedFile | null>} */
    const shared = new Map();
    for (let [path, file] of this.#changed) {
      if (!file && this.#kind(path) === "file") {
        const { id, mtime, ctime } = this.#fs.analyzePath(path).object;
        file = { blob: new Blob([this.#fs.readFile(path)]), id, mtime, ctime };
        this.#changed.set(path, file);
      }
      shared.set(path, file ?? null);
    }
    return shared;
  }
}
