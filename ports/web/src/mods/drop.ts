// Reads what was dropped on the page or chosen in a dialog: files, folders and zips.
import type { Files } from "../files/paths.ts";
import { budget, DROP_LIMITS, isClutter, unzip } from "./archive.ts";

/** A file, and its path within what was dropped. */
type Found = [path: string, file: File];

async function* filesBelow(entry: FileSystemEntry, path: string): AsyncGenerator<Found> {
  if (entry.isFile) {
    yield [path, await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail))];
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (batch.length === 0) return;
    for (const child of batch) if (!isClutter(child.name)) yield* filesBelow(child, `${path}/${child.name}`);
  }
}

export type Dropped = File | FileSystemEntry;

/** Call it during the event: a browser empties the transfer afterwards. */
export function droppedIn(transfer: DataTransfer): Dropped[] {
  return [...transfer.items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
  });
}

export async function readDropped(dropped: Dropped[]): Promise<Files> {
  const spend = budget(DROP_LIMITS);
  const found: Found[] = [];
  for (const item of dropped) {
    for await (const each of item instanceof File
      ? [[item.name, item] as Found]
      : filesBelow(item, item.name)) {
      spend(each[1].size);
      found.push(each);
    }
  }
  const files: Files = new Map();
  for (const [path, file] of found) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (found.length === 1 && /\.zip$/i.test(path)) return unzip(bytes, DROP_LIMITS);
    files.set(path.normalize(), bytes);
  }
  return files;
}
