// What a game starts with, as the arguments of `gait play` and as a mod's start.txt.
//
// The game has its own reader, runtime/game/mods/start.c. The page needs this one because it opens a
// mod's scripts in the editor even when the game cannot run. start.test.ts keeps the two in step.
import { type Bytes, DATA, type Files, filesIn, ROLES, type Role } from "../files/paths.ts";
import { bytesOf, textOf } from "../files/text.ts";

export const START_FILE = "start.txt";
const HEADER = "gait start";
const VERSION = 1;

/** A script is a name or a path. Each of `settings` is NAME=VALUE. */
export interface Start extends Partial<Record<Role | "model", string>> {
  settings?: string[];
  /** Options that name no file. */
  options?: string[];
}

const FILE_OPTIONS = ["camera", "level", "model"] as const;
const VALUE_OPTIONS = new Map<string, { takes: string; accepts(value: string): boolean }>([
  ["--scale", { takes: "a number above 0", accepts: (value) => Number(value) > 0 }],
  ["--up", { takes: "y or z", accepts: (value) => value === "y" || value === "z" }],
  ["--set", { takes: "NAME=VALUE", accepts: (value) => value.indexOf("=") > 0 }],
]);

export function argumentsOf(start: Start): string[] {
  return [
    ...(start.style ? [start.style] : []),
    ...FILE_OPTIONS.flatMap((key) => (start[key] ? [`--${key}`, start[key]] : [])),
    ...(start.options ?? []),
    ...(start.settings ?? []).flatMap((setting) => ["--set", setting]),
  ];
}

export const writeStart = (start: Start): Bytes =>
  bytesOf(`${[`${HEADER} ${VERSION}`, ...argumentsOf(start)].join("\n")}\n`);

/** The mod's start.txt. A file of that name that begins otherwise is the user's own. */
export function startFileOf(files: Files): Bytes | undefined {
  const bytes = files.get(START_FILE);
  return bytes && textOf(bytes).startsWith(`${HEADER} `) ? bytes : undefined;
}

function fail(line: number, cause: string): never {
  throw new Error(`${START_FILE}:${line}: ${cause}`);
}

/** Options that write files or end the run are refused, since a stranger may have written them. */
export function readStart(bytes: Bytes): Start {
  const [header, ...lines] = textOf(bytes)
    .split("\n")
    .map((text, index) => ({ text: text.trim(), number: index + 1 }))
    .filter(({ text }) => text);
  if (header?.text !== `${HEADER} ${VERSION}`)
    fail(1, `this Gait reads "${HEADER} ${VERSION}", and the file may be from a newer Gait`);

  const start: Start & { settings: string[]; options: string[] } = { settings: [], options: [] };
  for (let line = lines.shift(); line; line = lines.shift()) {
    const option = line.text;
    if (!option.startsWith("-") && !start.style) {
      start.style = option;
      continue;
    }
    const key = FILE_OPTIONS.find((name) => option === `--${name}`);
    const rule = VALUE_OPTIONS.get(option);
    if (!key && !rule) fail(line.number, `a mod cannot start with "${option}"`);
    const value = lines.shift() ?? fail(line.number, `${option} needs a value`);
    if (rule && !rule.accepts(value.text)) fail(value.number, `${option} takes ${rule.takes}`);

    if (key) start[key] ??= value.text;
    else if (option === "--set") start.settings.push(value.text);
    else if (!start.options.includes(option)) start.options.push(option, value.text);
  }
  return start;
}

/** True if `path` is a file among `files`, or a folder that holds some. */
export const holdsPath = (files: Files, path: string): boolean =>
  files.has(path) || path === "." || filesIn(files, path.replace(/\/\.?$/, "")).size > 0;

/**
 * Turns what `start` names within a mod into full paths. Anything else must be a plain name. As on
 * the command line, the `bundled` scripts keep their names.
 */
export function locateStart(start: Start, folder: string, files: Files, bundled: Files): Start {
  const located = { ...start };
  const missing = (name: string): Error => new Error(`${START_FILE}: "${name}" is not in the mod`);
  for (const role of ROLES) {
    const name = start[role]?.replace(/^\.\/|\/$/g, "");
    if (name === undefined) continue;
    const [, script = name, preset = ""] = (role === "style" && name.match(/^(.+)(:[^:/]+)$/)) || [];
    const file = `${role}s/${script}.lua`;
    if (bundled.has(`${DATA}/${role === "level" ? "" : "scripts/"}${file}`)) continue;
    const own = [script, file].find((path) => files.has(path));
    if (own) located[role] = `${folder}/${own}${preset}`;
    else if (/[/\\.]/.test(script)) throw missing(script);
  }
  if (start.model !== undefined) {
    const model = start.model.replace(/^\.\/(?=.)|\/$/g, "");
    if (!holdsPath(files, model)) throw missing(model);
    located.model = `${folder}/${model}`;
  }
  return located;
}
