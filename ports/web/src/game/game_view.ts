// The game's canvas, and the overlay that covers it while it loads or cannot run.
import { startGame } from "../../module/game.js";
import type { Game, GameEvent, GameOptions } from "../../module/types.d.ts";
import { type Action, button, byId, element } from "../ui/dom.ts";

export class GameView {
  /** Undefined unless one is running. */
  game: Game | undefined;
  canvas: HTMLCanvasElement = byId("game");
  readonly #overlay = byId("overlay");
  readonly #load: GameOptions["load"];
  readonly #explain: (cause: string) => void;
  #lastGame: Game | undefined;

  /** `explain` is told why the game has stopped, and calls `fail`. */
  constructor(load: GameOptions["load"], explain: (cause: string) => void) {
    this.#load = load;
    this.#explain = explain;
  }

  /** `share` is from 0 to 1, or undefined if it is not known. */
  showProgress(text: string, share?: number): void {
    const bar = element("progress", "");
    if (share !== undefined) bar.value = share;
    this.#show("loading", element("div", "mark", "Gait"), bar, element("p", "", text));
  }

  fail(title: string, lines: string[], ...actions: Action[]): void {
    const buttons = element("div", "actions", ...actions.map((action) => button("", action)));
    this.#show("failed", element("h2", "", title), ...lines.map((line) => element("p", "", line)), buttons);
  }

  /** Ends any game, and resolves at the new one's first frame. */
  async start(options: Pick<GameOptions, "files" | "args" | "onEvent">): Promise<Game> {
    this.stop();
    const canvas = this.canvas.cloneNode() as HTMLCanvasElement;
    this.canvas.replaceWith(canvas);
    this.canvas = canvas;
    this.showProgress("Starting");
    const onEvent = (event: GameEvent): void => {
      if (canvas !== this.canvas) return;
      options.onEvent?.(event);
      this.#follow(event);
    };
    this.game = await startGame({ ...options, canvas, load: this.#load, onEvent });
    this.#lastGame = this.game;
    this.#show("playing");
    return this.game;
  }

  stop(): void {
    this.game?.flush();
    this.#lastGame?.stop();
    this.game = undefined;
    this.#lastGame = undefined;
  }

  #follow(event: GameEvent): void {
    if (event.type === "context") {
      if (event.lost)
        this.#explain("The browser took the graphics context away. Play goes on if it comes back.");
      else this.#show("playing");
    } else if (event.type === "stopped") {
      this.game = undefined;
      this.#explain(event.message);
    }
  }

  #show(state: "loading" | "playing" | "failed", ...contents: Node[]): void {
    this.#overlay.replaceChildren(...contents);
    this.#overlay.role = state === "failed" ? "alert" : "status";
    byId("game-view").dataset.state = state;
    if (state === "failed" && document.pointerLockElement) document.exitPointerLock();
  }
}
