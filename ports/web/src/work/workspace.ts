// The files as the user sees them: their own, laid over the bundled ones. The editor, the game and
// the browser's storage each follow this, so none of them can lose a script by failing.
import type { Bytes, Files } from "../files/paths.ts";
import { sameBytes } from "../files/text.ts";

export type Author = "editor" | "game" | "storage" | "page";
type Listener = (path: string, author: Author) => void;

export class Workspace {
  readonly own: Files = new Map();
  readonly bundled: Files;
  readonly #listeners: Listener[] = [];

  constructor(bundled: Files) {
    this.bundled = bundled;
  }

  read(path: string): Bytes | undefined {
    return this.own.get(path) ?? this.bundled.get(path);
  }

  paths(): string[] {
    return [...new Set([...this.own.keys(), ...this.bundled.keys()])].sort();
  }

  /** With no bytes, removes the user's file, which brings back any bundled one. */
  write(path: string, bytes: Bytes | undefined, author: Author): void {
    const own = sameBytes(bytes, this.bundled.get(path)) ? undefined : bytes;
    if (sameBytes(own, this.own.get(path))) return;
    if (own) this.own.set(path, own);
    else this.own.delete(path);
    for (const listener of this.#listeners) listener(path, author);
  }

  onChange(listener: Listener): void {
    this.#listeners.push(listener);
  }
}
