// Keeps the running game's files and the workspace the same, in both directions.
import type { Game } from "../../module/types.d.ts";
import { merge } from "../files/changes.ts";
import type { Bytes } from "../files/paths.ts";
import { bytesOf, textOf } from "../files/text.ts";
import type { Workspace } from "../work/workspace.ts";

/** A pause in typing this long gives the script to the game. */
const QUIET_MILLISECONDS = 350;

type GameFiles = Pick<Game, "readFile" | "writeFile" | "removeFile">;

export class FileSync {
  readonly #workspace: Workspace;
  #game: GameFiles | undefined;
  /** The files that the game has yet to be given, each as the game has it. */
  readonly #pending = new Map<string, Bytes | undefined>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    workspace.onChange((path, author) => {
      if (author === "game") return;
      if (!this.#pending.has(path)) this.#pending.set(path, this.#game?.readFile(path)?.slice());
      clearTimeout(this.#timer);
      if (author === "page") this.flush();
      else this.#timer = setTimeout(() => this.flush(), QUIET_MILLISECONDS);
    });
  }

  /** Call it as a game is started from the workspace's files, and `attach` once it runs. */
  detach(): void {
    this.#game = undefined;
    this.#pending.clear();
  }

  attach(game: GameFiles): void {
    this.#game = game;
    this.flush();
  }

  flush(): void {
    if (!this.#game) return;
    for (const path of this.#pending.keys()) {
      const bytes = this.#workspace.read(path);
      if (bytes) this.#game.writeFile(path, bytes);
      else this.#game.removeFile(path);
    }
    this.#pending.clear();
  }

  /** The game has written or removed a file. Typing that it had not seen is kept. */
  takeFromGame(path: string, bytes: Bytes | undefined): void {
    const [base, typed] = [this.#pending.get(path), this.#workspace.read(path)];
    const merged =
      bytes && base && typed && bytesOf(merge(textOf(base), textOf(typed), textOf(bytes)), bytes);
    if (merged) this.#pending.set(path, bytes);
    this.#workspace.write(path, merged ?? bytes, "game");
  }
}
