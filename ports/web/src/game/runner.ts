// Runs the game on a workspace, and knows how to start it again as it is now.
import type { Game, GameEvent } from "../../module/types.d.ts";
import {
  type Bytes,
  DATA,
  HOME,
  isBundled,
  isInside,
  nameOf,
  ROLES,
  type Role,
  WORK,
} from "../files/paths.ts";
import { messageOf } from "../files/text.ts";
import { withoutOwnCamera } from "../mods/outgoing.ts";
import { argumentsOf, type Start } from "../mods/start.ts";
import { type Action, download } from "../ui/dom.ts";
import { notify } from "../ui/notices.ts";
import { remember } from "../work/session.ts";
import type { Workspace } from "../work/workspace.ts";
import { fetchModuleFile } from "./fetch_module.ts";
import { FileSync } from "./file_sync.ts";
import { GameView } from "./game_view.ts";

export const FIRST_START = { style: `${DATA}/scripts/styles/adventurer.lua` };

export class Runner {
  readonly view: GameView;
  readonly sync: FileSync;
  /** Its scripts are full paths once a game has said what it plays. */
  playing: Start & { style: string } = FIRST_START;
  readonly #workspace: Workspace;
  readonly #listeners: ((event: GameEvent) => void)[] = [];
  readonly #rescue: Action;
  /** Starts wait for each other, since each ends the game before it. */
  #lastStart: Promise<unknown> = Promise.resolve();

  /** `rescue` is offered whenever the game cannot run. */
  constructor(workspace: Workspace, rescue: Action) {
    this.#workspace = workspace;
    this.#rescue = rescue;
    this.sync = new FileSync(workspace);
    this.view = new GameView(
      (name) => fetchModuleFile(name, (share) => this.view.showProgress("Fetching the game", share)),
      (cause) => this.#explain("The game has stopped", cause),
    );
  }

  get game(): Game | undefined {
    return this.view.game;
  }

  onEvent(listener: (event: GameEvent) => void): void {
    this.#listeners.push(listener);
  }

  /** NAME=VALUE for each value that differs from its script. With no game, those that it was started with. */
  tuning(): string[] {
    if (!this.game) return this.playing.settings ?? [];
    const tuned = this.game.params().filter(({ differs }) => differs);
    return tuned.map(({ role, name, value }) => `${role === "camera" ? "camera." : ""}${name}=${value}`);
  }

  /** If the game refuses `start`, says why and plays what it can. False in that case. */
  start(start: Start): Promise<boolean> {
    const started = this.#lastStart.then(() =>
      this.#startFirstOf([...new Set([start, this.playing, FIRST_START])]),
    );
    this.#lastStart = started;
    return started;
  }

  /** Resolves when no game is starting. */
  async settled(): Promise<void> {
    await this.#lastStart;
  }

  /** Tries each in turn, and then again without its settings, which its script may no longer have. */
  async #startFirstOf(starts: Start[]): Promise<boolean> {
    const tries = starts.flatMap((start) =>
      start.settings?.length ? [start, { ...start, settings: [] }] : [start],
    );
    for (const start of tries) {
      try {
        await this.#launch(start);
        return start === tries[0];
      } catch (error) {
        if ((error as { code?: string }).code !== "start" || start === tries.at(-1)) {
          this.#explain("The game cannot run here", messageOf(error));
          break;
        }
        if (start === tries[0])
          notify("start", "error", `That could not be played as it was: ${messageOf(error)}`);
      }
    }
    return false;
  }

  async #launch(start: Start): Promise<void> {
    this.view.stop();
    this.sync.detach();
    this.playing = { ...start, style: start.style ?? FIRST_START.style };
    this.#follow({ type: "problem", problem: null });
    // With this mark, F5 saves into a bundled script where it is, as it does in a checkout.
    const files = new Map<string, Bytes>([...this.#workspace.own, [`${DATA}/.git`, new Uint8Array()]]);
    const args = argumentsOf(withoutOwnCamera(start, this.#workspace.read(start.style ?? "")));
    this.sync.attach(await this.view.start({ files, args, onEvent: (event) => this.#follow(event) }));
    remember({ start: this.playing });
  }

  #explain(title: string, cause: string): void {
    const again = { label: "Start again", run: () => void this.start(this.playing) };
    this.view.fail(
      title,
      [cause, "Your scripts are safe, and the editor still works."],
      again,
      // What was being played may be what stops the game.
      ...(this.playing.level
        ? [{ label: "Play something else", run: () => void this.start(FIRST_START) }]
        : []),
      this.#rescue,
    );
  }

  #follow(event: GameEvent): void {
    if (event.type === "file") this.#takeFile(event.path, event.bytes?.slice());
    if (event.type === "playing") this.#notePlaying(event);
    if (event.type === "tuning") this.#dropChangedSettings();
    for (const listener of this.#listeners) listener(event);
  }

  #takeFile(path: string, bytes: Bytes | undefined): void {
    if (isInside(path, HOME) || isBundled(path)) this.sync.takeFromGame(path, bytes);
    else if (bytes && isInside(path, WORK)) download(nameOf(path), bytes);
  }

  #notePlaying(scripts: Record<Role, { path: string }>): void {
    const before = this.playing;
    // A game whose scripts did not load at the start has no style yet. They are still the ones to edit.
    if (!scripts.style.path) return;
    const paths = ROLES.map((role) => [role, scripts[role].path || before[role]]);
    this.playing = { ...before, ...Object.fromEntries(paths) };
    if (!this.game) return;
    // --scale and the like were for the level that the game started in.
    if (before.level !== this.playing.level) this.playing.options = [];
    if (before.style !== this.playing.style) this.playing.settings = [];
    remember({ start: this.playing });
  }

  /** The game does not keep what --set gave it, so the page does, until the value is changed. */
  #dropChangedSettings(): void {
    if (!this.playing.settings?.length || !this.game?.params().some(({ role }) => role === "style")) return;
    const plain = (setting: string): string => setting.replace(/^camera\./, "");
    const tuned = this.tuning().map(plain);
    this.playing = {
      ...this.playing,
      settings: this.playing.settings.filter((each) => tuned.includes(plain(each))),
    };
    remember({ start: this.playing });
  }
}
