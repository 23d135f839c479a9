// One CodeMirror view on the files of a workspace. Each file keeps its history, cursor and scroll.
import { isolateHistory } from "@codemirror/commands";
import { Annotation, EditorState, type StateEffect, type TransactionSpec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Problem } from "../../module/types.d.ts";
import { changesBetween } from "../files/changes.ts";
import { bytesOf, textOf } from "../files/text.ts";
import type { Workspace } from "../work/workspace.ts";
import { assist } from "./assist.ts";
import { showError } from "./error_line.ts";
import { libraryOf, modulePath } from "./lua/library.ts";
import { setup } from "./setup.ts";

const fromWorkspace = Annotation.define<boolean>();

export class Editor {
  /** The file on show. */
  path = "";
  readonly #workspace: Workspace;
  readonly #view: EditorView;
  readonly #hidden = new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>();
  readonly #follow: (path: string) => void;
  #problem: Problem | null = null;

  /** `follow` is asked to open the module of a `require` that was clicked with Ctrl held. */
  constructor(parent: HTMLElement, workspace: Workspace, follow: (path: string) => void) {
    this.#workspace = workspace;
    this.#follow = follow;
    this.#view = new EditorView({ parent });
    workspace.onChange((path, author) => author === "editor" || this.#applyOutsideChange(path));
  }

  show(path: string): void {
    if (path === this.path) return;
    const view = this.#view;
    if (this.path) this.#hidden.set(this.path, { state: view.state, scroll: view.scrollSnapshot() });
    const kept = this.#hidden.get(path);
    this.#hidden.delete(path);
    this.path = path;
    view.setState(kept?.state ?? this.#newState(path));
    view.dispatch({ effects: kept?.scroll ?? EditorView.scrollIntoView(0) });
    this.showProblem(this.#problem);
  }

  showProblem(problem: Problem | null): void {
    this.#problem = problem;
    this.#view.dispatch({
      effects: showError.of(problem?.file === this.path && problem.line > 0 ? problem : undefined),
    });
  }

  /** Selects a range, in the middle of the view. */
  select(anchor: number, head = anchor): void {
    const start = this.#view.state.doc.lineAt(anchor).from;
    this.#view.dispatch({
      selection: { anchor, head },
      effects: EditorView.scrollIntoView(start, { y: "center" }),
    });
  }

  selectLine(line: number): void {
    const { doc } = this.#view.state;
    this.select(doc.line(Math.min(Math.max(line, 1), doc.lines)).to);
  }

  focus(): void {
    this.#view.focus();
  }

  #textOf(path: string): string {
    return textOf(this.#workspace.read(path) ?? new Uint8Array());
  }

  #newState(path: string): EditorState {
    const write = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (!docChanged || transactions.every((each) => each.annotation(fromWorkspace))) return;
      this.#workspace.write(path, bytesOf(state.doc.toString(), this.#workspace.read(path)), "editor");
    });
    const click = EditorView.domEventHandlers({ mousedown: (event) => this.#followRequire(event) });
    const help = assist(() => libraryOf(this.#workspace, path));
    return EditorState.create({ doc: this.#textOf(path), extensions: [setup, help, write, click] });
  }

  #followRequire(event: MouseEvent): boolean {
    const at = (event.ctrlKey || event.metaKey) && this.#view.posAtCoords(event);
    const name = at && this.#view.state.doc.lineAt(at).text.match(/\brequire\s*\(?\s*["']([^"']+)/)?.[1];
    const path = name && modulePath(this.#workspace, this.path, name);
    if (path) this.#follow(path);
    return !!path;
  }

  /** A change from outside, such as F5's, is one more step that can be undone. */
  #applyOutsideChange(path: string): void {
    const stepFrom = (state: EditorState): TransactionSpec => ({
      changes: changesBetween(state.doc.toString(), this.#textOf(path)),
      annotations: [fromWorkspace.of(true), isolateHistory.of("full")],
    });
    const kept = this.#hidden.get(path);
    if (kept) kept.state = kept.state.update(stepFrom(kept.state)).state;
    else if (path === this.path) this.#view.dispatch(stepFrom(this.#view.state));
  }
}
