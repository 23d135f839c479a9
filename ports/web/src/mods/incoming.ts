// Makes a mod of files that were dropped, linked or packed, and says how to play it.
import {
  type Files,
  filesIn,
  firstFree,
  isInside,
  isModel,
  isScript,
  MODS,
  ROLES,
  type Role,
  stemOf,
} from "../files/paths.ts";
import { locateStart, readStart, type Start, startFileOf } from "./start.ts";

export interface Mod {
  name: string;
  files: Files;
}

const isRoleFolder = (name: string): boolean => ROLES.some((role) => name === `${role}s`);

export const plainName = (name: string): string =>
  name
    .replace(/[^\p{L}\p{N}_-]+/gu, "_")
    .replace(/^[_-]+/, "")
    .slice(0, 64) || "mod";

/** Takes off the folders that hold everything. `name` is for files that came in none. */
export function asMod(name: string, files: Files): Mod {
  const paths = [...files.keys()];
  const [top = "", below] = paths[0]?.split("/") ?? [];
  if (below && !isRoleFolder(top) && paths.every((path) => isInside(path, top))) {
    return asMod(top, filesIn(files, top));
  }
  // The game's menu lists a model only in levels/. Its materials and textures go along.
  const isLoneModel =
    !startFileOf(files) && !paths.some((path) => isScript(path) || isInside(path, "levels"));
  return {
    name: plainName(name),
    files: isLoneModel ? new Map([...files].map(([path, bytes]) => [`levels/${path}`, bytes])) : files,
  };
}

/** A folder for the mod in which nothing is stored yet. */
export function freeFolder(name: string, stored: Iterable<string>): string {
  const paths = [...stored];
  return firstFree(
    (number) => `${MODS}/${name}${number > 1 ? `_${number}` : ""}`,
    (folder) => paths.some((path) => isInside(path, folder)),
  );
}

/** Either a whole new game, or files to swap into the one in play, which works out what each is. */
export type Opening = { start: Start } | { files: string[] };

export function openingOf({ name, files }: Mod, folder: string, bundled: Files): Opening {
  const start = startFileOf(files);
  if (start) return { start: locateStart(readStart(start), folder, files, bundled) };

  const playable = [...files.keys()]
    .filter((path) => (isScript(path) || isModel(path)) && !/(^|\/)_[^/]*$|_test\.lua$/.test(path))
    .sort();
  const best = (paths: string[]): string | undefined => {
    const path = paths.find((each) => stemOf(each) === name) ?? paths[0];
    return path && `${folder}/${path}`;
  };
  const own = (role: Role): string[] => playable.filter((path) => isInside(path, `${role}s`));
  const style = best(own("style").filter(isScript));
  if (style) return { start: { style } };

  const loose = playable.filter((path) => !path.includes("/") && isScript(path));
  const named = loose.filter((path) => stemOf(path) === name);
  const found = [
    ...(named.length ? named : loose).map((path) => `${folder}/${path}`),
    best(own("camera")),
    best(own("level").filter(isScript)) ?? best(own("level")),
  ].filter((path) => path !== undefined);
  if (found.length === 0) throw new Error("it holds no style, camera, level, model or recording");
  return { files: found };
}
