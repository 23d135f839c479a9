// Keeps a workspace in the browser's storage, and in step with other tabs.
import { isEditable } from "../files/paths.ts";
import { messageOf } from "../files/text.ts";
import { revisionOf, Store } from "./store.ts";
import type { Workspace } from "./workspace.ts";

export interface AutosaveEvents {
  /** Why some work is not stored, or undefined once all of it is. */
  onError(why: string | undefined): void;
  /** Two tabs edited a file at once, and the older version is now at `path`. */
  onConflict(path: string): void;
}

function explain(error: unknown): string {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "This browser's storage is full.";
  if (name === "VersionError") return "This browser holds work from a newer Gait, which is left as it is.";
  return `This browser's storage cannot be used (${messageOf(error) || name}).`;
}

export class Autosave {
  readonly #workspace: Workspace;
  readonly #events: AutosaveEvents;
  readonly #tabs = new BroadcastChannel("gait");
  #store: Store | undefined;
  /** For each file, the revisions that this tab's version takes the place of. */
  readonly #known = new Map<string, Set<string>>();
  /** For each file that is not stored as it is here, its latest write. */
  readonly #unstored = new Map<string, symbol>();
  readonly #failed = new Set<string>();
  #lastError: string | undefined;

  constructor(workspace: Workspace, events: AutosaveEvents) {
    this.#workspace = workspace;
    this.#events = events;
  }

  /** True if closing the tab would lose a script. */
  get hasFailed(): boolean {
    return [...(this.#store ? this.#failed : this.#unstored.keys())].some(isEditable);
  }

  /** Fills the workspace with what is stored. The page works on if that fails. */
  async open(): Promise<void> {
    this.#workspace.onChange((path, author) => author === "storage" || void this.#write(path));
    this.#tabs.onmessage = ({ data }) => void this.#read(data).catch((error) => this.#fail(error));
    try {
      this.#store = await Store.open();
      await this.#read();
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    this.#report(explain(error));
  }

  #report(why: string | undefined): void {
    if (why !== this.#lastError) this.#events.onError(why);
    this.#lastError = why;
  }

  async #read(only?: string): Promise<void> {
    if (!this.#store) return;
    const before = only && this.#known.get(only);
    const { revisions, copies } = await this.#store.read(only);
    // An edit made here meanwhile stands. Its own write is followed by another look.
    const isEditedHere = only && (this.#unstored.has(only) || this.#known.get(only) !== before);
    if (only && !isEditedHere && revisions.length === 0) this.#workspace.write(only, undefined, "storage");
    for (const { path, id, bytes } of revisions) {
      if (path === only && isEditedHere) continue;
      this.#known.set(path, new Set([id]));
      this.#workspace.write(path, bytes, "storage");
    }
    for (const path of copies) {
      this.#tabs.postMessage(path);
      this.#events.onConflict(path);
    }
  }

  async #write(path: string): Promise<void> {
    const write = Symbol();
    this.#unstored.set(path, write);
    if (!this.#store) return;
    const bytes = this.#workspace.own.get(path);
    const revision = bytes && revisionOf(path, bytes);
    const replaced = this.#known.get(path) ?? new Set();
    this.#known.set(path, new Set([...replaced, ...(revision ? [revision.id] : [])]));
    try {
      await this.#store.write(path, replaced, revision);
      if (this.#unstored.get(path) !== write) return;
      this.#unstored.delete(path);
      this.#known.set(path, new Set(revision ? [revision.id] : []));
      this.#tabs.postMessage(path);
      if (this.#failed.delete(path) && this.#failed.size === 0) this.#report(undefined);
      // There may be room again. A model is large, so it waits until something has been removed.
      for (const other of this.#failed) if (!revision || isEditable(other)) void this.#write(other);
      await this.#read(path);
    } catch (error) {
      this.#failed.add(path);
      this.#fail(error);
    }
  }
}
