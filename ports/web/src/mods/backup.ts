// All of the user's work as one folder, and the mods that come back from it.
import { type Files, filesIn, HOME, isBundled, nameOf, relativeTo, shownPath } from "../files/paths.ts";
import { type Mod, plainName } from "./incoming.ts";

export const BACKUP = "gait-work";
const MOD_FOLDER = new RegExp(`^${BACKUP}/(edited|mods/[^/]+)(?=/)`);

/** The user's files, by their paths within the folder. */
export function backupOf(own: Files): Files {
  const named = (path: string): string =>
    isBundled(path) ? `edited/${shownPath(path)}` : relativeTo(path, HOME);
  return new Map([...own].map(([path, bytes]) => [named(path), bytes]));
}

/** None unless `dropped` is such a folder. Edits of bundled scripts become a mod, and so replace nothing. */
export function modsInBackup(dropped: Files): Mod[] {
  const folders = new Set([...dropped.keys()].flatMap((path) => path.match(MOD_FOLDER)?.[0] ?? []));
  return [...folders].map((folder) => ({ name: plainName(nameOf(folder)), files: filesIn(dropped, folder) }));
}
