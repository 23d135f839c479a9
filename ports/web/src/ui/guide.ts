// A few first steps above the editor. Each gives way to the next once it has been done.
import { isScript } from "../files/paths.ts";
import { textOf } from "../files/text.ts";
import type { Runner } from "../game/runner.ts";
import { remember, session } from "../work/session.ts";
import type { Workspace } from "../work/workspace.ts";
import { byId, element } from "./dom.ts";
import type { EditorPane } from "./editor_pane.ts";

/** Keys are in [brackets]. */
const STEPS = [
  [
    "Take it for a run",
    "Click the game. Move with [W][A][S][D] and jump with [Space]. [Esc] frees the mouse.",
  ],
  ["Jump higher", "Change the number after jump_height to 4. The game takes it as you type."],
  ["Tune it by feel", "In the game, [Tab] opens the sliders. Drag one, and [F5] writes it into this script."],
  [
    "Miss a jump, then fix it",
    "Press [P] after a jump and drag a slider. The same jump plays again with your change.",
  ],
] as const;

export function setUpGuide(workspace: Workspace, runner: Runner, pane: EditorPane): void {
  let step = session.guideStep ?? 0;

  function show(): void {
    const [title, text] = STEPS[step] ?? [];
    byId("guide").hidden = !text;
    byId("guide-count").textContent = `Step ${step + 1} of ${STEPS.length}`;
    byId("guide-title").textContent = title ?? "";
    const parts = (text ?? "").split(/\[(.*?)\]/);
    byId("guide-text").replaceChildren(
      ...parts.map((part, index) => (index % 2 ? element("kbd", "", part) : part)),
    );
    byId("guide-show").hidden = step !== 1;
  }

  function finish(done: number): void {
    if (done < step) return;
    step = done + 1;
    remember({ guideStep: step });
    show();
  }

  function selectJumpHeight(): void {
    const { style } = runner.playing;
    const found = textOf(workspace.read(style) ?? new Uint8Array()).match(
      /\bjump_height(?:",| =) *([\d.]+)/d,
    );
    pane.open(style);
    pane.editor.select(...(found?.indices?.[1] ?? [0, 0]));
  }

  let hasTyped = false;
  workspace.onChange((path, author) => {
    hasTyped ||= author === "editor";
    if (author === "game" && isScript(path)) finish(2);
  });
  runner.onEvent((event) => {
    if (event.type === "reloaded" && hasTyped) finish(1);
    if (event.type === "status" && event.paused && step === 3) finish(3);
  });
  byId("game-view").addEventListener("keyup", ({ code }) => code === "Space" && finish(0), true);
  byId("guide-next").onclick = () => finish(step);
  byId("guide-close").onclick = () => finish(STEPS.length);
  byId("guide-show").onclick = () => {
    selectJumpHeight();
    pane.editor.focus();
  };
  show();
  if (step <= 1) selectJumpHeight();
}
