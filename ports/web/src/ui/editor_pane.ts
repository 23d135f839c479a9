// The editor with its tabs, which follow what is being played, and the bar below it.
import type { GameEvent, Problem } from "../../module/types.d.ts";
import { Editor } from "../editor/editor.ts";
import { isEditable, nameOf, ROLES, type Role, shownPath } from "../files/paths.ts";
import type { Runner } from "../game/runner.ts";
import type { Workspace } from "../work/workspace.ts";
import { button, byId, element } from "./dom.ts";
import { foldEditor } from "./layout.ts";
import { notify } from "./notices.ts";

export class EditorPane {
  readonly editor: Editor;
  readonly #workspace: Workspace;
  readonly #runner: Runner;
  /** The tab on show: a role, or the one other file. */
  #tab: Role | "other" = "style";
  #other: string | undefined;
  #problem: Problem | null = null;

  constructor(workspace: Workspace, runner: Runner) {
    this.#workspace = workspace;
    this.#runner = runner;
    this.editor = new Editor(byId("code"), workspace, (path) => this.open(path));
    workspace.onChange((path) => isEditable(path) && this.refresh());
    runner.onEvent((event) => this.#follow(event));
    byId("restore").onclick = () => this.#restore();
    byId("problem").onclick = () => this.#goToProblem();
    byId("play-file").onclick = () => void runner.game?.open(this.editor.path);
    byId("code").addEventListener("focusout", () => runner.sync.flush());
  }

  open(path: string): void {
    this.#tab = ROLES.find((role) => this.#runner.playing[role] === path) ?? "other";
    if (this.#tab === "other") this.#other = path;
    this.refresh();
  }

  /** Also unfolds the editor, and gives it the keyboard. */
  edit(path: string): void {
    foldEditor(false);
    this.open(path);
    this.editor.focus();
  }

  refresh(): void {
    const { playing } = this.#runner;
    const role = ROLES.find((each) => this.#other && playing[each] === this.#other);
    if (role && this.#tab === "other") this.#tab = role;
    if (role) this.#other = undefined;
    if (!this.#canEdit(this.#pathOf(this.#tab))) this.#tab = "style";

    const path = this.#pathOf(this.#tab) ?? "";
    if (this.#canEdit(path)) this.editor.show(path);
    const tabs = [...ROLES, ...(this.#canEdit(this.#other) ? (["other"] as const) : [])];
    byId("tabs").replaceChildren(...tabs.map((tab) => this.#tabButton(tab)));
    byId("path").textContent = shownPath(path);
    byId("restore").hidden = !this.#isEdited(path);
    byId("play-file").hidden = this.#tab !== "other" || !/\/(styles|cameras|levels)\/[^/]*\.lua$/.test(path);
  }

  #pathOf(tab: Role | "other"): string | undefined {
    return tab === "other" ? this.#other : this.#runner.playing[tab];
  }

  #canEdit(path: string | undefined): boolean {
    return !!path && isEditable(path) && !!this.#workspace.read(path);
  }

  #isEdited(path: string): boolean {
    return this.#workspace.own.has(path) && this.#workspace.bundled.has(path);
  }

  #tabButton(tab: Role | "other"): HTMLElement {
    const path = this.#pathOf(tab) ?? "";
    const made = button("tab", { label: "", run: () => this.edit(path) });
    made.append(
      element("small", "", tab === "other" ? "file" : tab),
      element("span", "", nameOf(path) || "…"),
    );
    made.role = "tab";
    made.ariaSelected = String(tab === this.#tab);
    made.disabled = !this.#canEdit(path);
    made.title = made.disabled && path ? "A model has no script to edit" : shownPath(path);
    made.classList.toggle("edited", this.#isEdited(path));
    made.classList.toggle("broken", this.#problem?.file === path);
    return made;
  }

  #follow(event: GameEvent): void {
    if (event.type === "problem") this.#showProblem(event.problem);
    if (event.type === "playing" || event.type === "problem") this.refresh();
  }

  #showProblem(problem: Problem | null): void {
    this.#problem = problem;
    this.editor.showProblem(problem);
    const place = problem?.file ? `${nameOf(problem.file)}${problem.line ? `:${problem.line}` : ""}: ` : "";
    byId("problem").textContent = problem ? place + problem.cause : "";
    byId("problem").hidden = !problem;
  }

  #goToProblem(): void {
    if (!this.#problem || !this.#canEdit(this.#problem.file)) return;
    const { file, line } = this.#problem;
    this.edit(file);
    this.editor.selectLine(line);
  }

  #restore(): void {
    const { path } = this.editor;
    this.#workspace.write(path, undefined, "page");
    this.editor.focus();
    notify("restore", "info", `${nameOf(path)} is as Gait ships it. Undo in the editor brings yours back.`);
  }
}
