// What was being played, and how the page was laid out. Losing this loses no work.
import type { Start } from "../mods/start.ts";

const KEY = "gait.session";
const VERSION = 1;

export interface Session {
  start?: Start;
  folded?: boolean;
  editorWidth?: number;
  guideStep?: number;
}

function readFrom(storage: () => Storage): Session | undefined {
  try {
    const stored = JSON.parse(storage().getItem(KEY) ?? "null");
    return stored?.version === VERSION ? stored : undefined;
  } catch {
    return undefined;
  }
}

/** A reloaded tab goes on with its own, and a new one with the latest of any. */
const PLACES = [() => sessionStorage, () => localStorage];

export const session: Session = PLACES.map(readFrom).find(Boolean) ?? {};

export function remember(changes: Session): void {
  Object.assign(session, changes);
  for (const storage of PLACES) {
    try {
      storage().setItem(KEY, JSON.stringify({ ...session, version: VERSION }));
    } catch {
      // Autosave reports storage that is full or forbidden.
    }
  }
}
