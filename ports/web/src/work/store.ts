// The user's files in IndexedDB.
//
// A write adds a revision and removes those that it was made from, without reading first. So it is
// on its way before a closing tab can stop it, and when two tabs edit one file at once, both
// revisions are there afterwards. `read` then keeps the older under another name.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { type Bytes, firstFree, folderOf, isEditable, nameOf } from "../files/paths.ts";
import { sameBytes } from "../files/text.ts";

const NAME = "gait";
const VERSION = 1;

export interface Revision {
  path: string;
  id: string;
  time: number;
  bytes: Bytes;
}

interface Schema extends DBSchema {
  revisions: { key: [path: string, id: string]; value: Revision };
}

export interface Reading {
  /** One for each file. */
  revisions: Revision[];
  /** The paths given to revisions that lost to another tab's. */
  copies: string[];
}

export const revisionOf = (path: string, bytes: Bytes): Revision => ({
  path,
  id: crypto.getRandomValues(new BigUint64Array(1)).join(),
  time: Date.now(),
  bytes,
});

export class Store {
  readonly #database: IDBPDatabase<Schema>;

  private constructor(database: IDBPDatabase<Schema>) {
    this.#database = database;
  }

  static async open(): Promise<Store> {
    const database = await openDB<Schema>(NAME, VERSION, {
      upgrade: (fresh) => fresh.createObjectStore("revisions", { keyPath: ["path", "id"] }),
      blocking: () => database.close(),
    });
    return new Store(database);
  }

  /** Puts `revision`, or else nothing, in place of the revisions of `path` in `replaced`. */
  async write(path: string, replaced: Iterable<string>, revision?: Revision): Promise<void> {
    const transaction = this.#database.transaction("revisions", "readwrite");
    const steps: Promise<unknown>[] = [...replaced].map((id) => transaction.store.delete([path, id]));
    if (revision) steps.push(transaction.store.put(revision));
    transaction.commit();
    await Promise.all([...steps, transaction.done]);
  }

  /** One file, or all of them. */
  async read(only?: string): Promise<Reading> {
    const range = only === undefined ? undefined : IDBKeyRange.bound([only], [only, []]);
    const stored = await this.#database.getAll("revisions", range);
    const newest = new Map<string, Revision>();
    const copies: Revision[] = [];
    for (const revision of stored.sort((a, b) => b.time - a.time || a.id.localeCompare(b.id))) {
      const winner = newest.get(revision.path);
      if (!winner) newest.set(revision.path, revision);
      else copies.push(...(await this.#setAside(revision, winner)));
    }
    return { revisions: [...newest.values(), ...copies], copies: copies.map((copy) => copy.path) };
  }

  async #setAside(loser: Revision, winner: Revision): Promise<Revision[]> {
    const transaction = this.#database.transaction("revisions", "readwrite");
    const keys = await transaction.store.getAllKeys();
    const copies: Revision[] = [];
    const isThere = keys.some(([path, id]) => path === loser.path && id === loser.id);
    if (isThere && isEditable(loser.path) && !sameBytes(loser.bytes, winner.bytes)) {
      // The game lists no file whose name starts with "_".
      const path = firstFree(
        (number) => `${folderOf(loser.path)}/_other_tab_${number}_${nameOf(loser.path)}`,
        (name) => keys.some(([taken]) => taken === name),
      );
      copies.push({ ...loser, path });
    }
    await Promise.all([
      ...copies.map((copy) => transaction.store.put(copy)),
      transaction.store.delete([loser.path, loser.id]),
      transaction.done,
    ]);
    return copies;
  }
}
