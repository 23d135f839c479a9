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
import { type Start, wordsOf } from "../mods/start.ts";
import { type Action, download } from "../ui/dom.ts";
import { notify } from "../ui/notices.ts";
import { remember } from "../work/session.ts";
import type { Workspace } from "../work/workspace.ts";
import { fetchModuleFile } from "./fetch_module.ts";
import { Mirror } from "./mirror.ts";
import { Stage } from "./stage.ts";

export const FIRST_START = { style: `${DATA}/scripts/styles/adventurer.lua` };

export class Runner {
  readonly stage: Stage;
  readonly mirror: Mirror;
  /** Its scripts are full paths once a game has said what it plays. */
  playing: Start & { style: string } = FIRST_START;
  readonly #workspace: Workspace;
  readonly #listeners: ((event: GameEvent) => void)[] = [];
  readonly #rescue: Action;
  #turn: Promise<unknown> = Promise.resolve();

  /** `rescue` is offered whenever the game cannot run. */
  constructor(workspace: Workspace, rescue: Action) {
    this.#workspace = workspace;
    this.#rescue = rescue;
    this.mirror = new Mirror(workspace);
    this.stage = new Stage(
      (name) => fetchModuleFile(name, (share) => this.stage.showProgress("Fetching the game", share)),
      (cause) => this.#explain("The game has stopped", cause),
    );
  }

  get game(): Game | undefined {
    return this.stage.game;
  }

  onEvent(listener: (event: GameEvent) => void): void {
    this.#listeners.push(listener);
  }

  /** NAME=VALUE for each value that differs from its script. */
  tuning(): string[] {
    const tuned = this.game?.params().filter(({ differs }) => differs);
    return (
      tuned?.map(({ role, name, value }) => `${role === "camera" ? "camera." : ""}${name}=${value}`) ?? []
    );
  }

  /** If the game refuses `start`, says why and plays what it can. False in that case. */
  start(start: Start): Promise<boolean> {
    const turn = this.#turn.then(() => this.#startFirstOf([...new Set([start, this.playing, FIRST_START])]));
    this.#turn = turn;
    return turn;
  }

  /** Resolves when no game is starting. */
  async settled(): Promise<void> {
    await this.#turn;
  }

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
          notify("start", "trouble", `That could not be played as it was: ${messageOf(error)}`);
      }
    }
    return false;
  }

  async #launch(start: Start): Promise<void> {
    this.stage.stop();
    this.mirror.detach();
    this.playing = { ...start, style: start.style ?? FIRST_START.style };
    this.#follow({ type: "problem", problem: null });
    // With this mark, F5 saves into a bundled script where it is, as it does in a checkout.
    const files = new Map<string, Bytes>([...this.#workspace.own, [`${DATA}/.git`, new Uint8Array()]]);
    const args = wordsOf(withoutOwnCamera(start, this.#workspace.read(start.style ?? "")));
    this.mirror.attach(await this.stage.start({ files, args, onEvent: (event) => this.#follow(event) }));
    remember({ start: this.playing });
  }

  #explain(title: string, cause: string): void {
    const again = { label: "Start again", run: () => void this.start(this.playing) };
    this.stage.fail(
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
    if (isInside(path, HOME) || isBundled(path)) this.mirror.takeFromGame(path, bytes);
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
