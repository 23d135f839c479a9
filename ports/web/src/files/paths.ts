// Where things are in the game's file system, and what a path says about its file.
import { DATA_FOLDER, WORKING_FOLDER } from "../../module/program.js";

export const DATA = DATA_FOLDER;
export const HOME = "/home/gait";
export const MODS = `${HOME}/mods`;
/** The working folder, where the game puts recordings and screenshots. It is not stored. */
export const WORK = WORKING_FOLDER;

export const ROLES = ["style", "camera", "level"] as const;
export type Role = (typeof ROLES)[number];

export type Bytes = Uint8Array<ArrayBuffer>;
/** Files by path. */
export type Files = Map<string, Bytes>;

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const folderOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf("/"), 0));
export const stemOf = (path: string): string => nameOf(path).replace(/(?<=.)\.[^.]*$/, "");
export const isInside = (path: string, folder: string): boolean => path.startsWith(`${folder}/`);
export const relativeTo = (path: string, folder: string): string => path.slice(folder.length + 1);

export const isBundled = (path: string): boolean => isInside(path, DATA);
export const isScript = (path: string): boolean => /\.lua$/i.test(path);
export const isRecording = (path: string): boolean => /\.gaitrec$/i.test(path);
export const isEditable = (path: string): boolean => /\.(lua|presets)$/i.test(path);
/** The endings are those in runtime/import/load.c. */
export const isModel = (path: string): boolean =>
  /\.(obj|map|vmf|glb|gltf|vrm|fbx|dae|ply|stl|3ds|3mf|off|lwo|x|b3d|ms3d|ac)$/i.test(path);

/** The folder of the user's mod that holds `path`. */
export function modOf(path: string): string | undefined {
  return isInside(path, MODS) ? `${MODS}/${relativeTo(path, MODS).split("/")[0]}` : undefined;
}

/** The folders in which `require` looks, for a script, in order. */
export function moduleFolders(script: string): string[] {
  const folder = folderOf(script);
  return [folder, modOf(script) ?? folder, `${DATA}/scripts`];
}

/** The path as the page shows it: `lib/motion.lua`, or `leap/styles/leap.lua`. */
export function shownPath(path: string): string {
  const folder = [MODS, `${DATA}/scripts`, DATA, HOME].find((top) => isInside(path, top));
  return folder ? relativeTo(path, folder) : path;
}

/** The files below a folder, by their paths within it. */
export function filesIn(files: Files, folder: string): Files {
  const below = [...files].filter(([path]) => isInside(path, folder));
  return new Map(below.map(([path, bytes]) => [relativeTo(path, folder), bytes]));
}

/** The first of `name(1)`, `name(2)` and so on that is not taken. */
export function firstFree(name: (number: number) => string, isTaken: (name: string) => boolean): string {
  for (let number = 1; ; number++) if (!isTaken(name(number))) return name(number);
}
