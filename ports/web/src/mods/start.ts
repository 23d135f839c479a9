// What a game starts with, as the words of `gait play` and as a mod's start.txt.
import { type Bytes, type Files, ROLES, type Role } from "../files/paths.ts";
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
const VALUE_OPTIONS = ["--scale", "--up"];

export function wordsOf(start: Start): string[] {
  return [
    ...(start.style ? [start.style] : []),
    ...FILE_OPTIONS.flatMap((key) => (start[key] ? [`--${key}`, start[key]] : [])),
    ...(start.options ?? []),
    ...(start.settings ?? []).flatMap((setting) => ["--set", setting]),
  ];
}

export const writeStart = (start: Start): Bytes =>
  bytesOf(`${[`${HEADER} ${VERSION}`, ...wordsOf(start)].join("\n")}\n`);

function fail(line: number, cause: string): never {
  throw new Error(`${START_FILE}:${line}: ${cause}`);
}

/** Options that write files or end the run are refused, since a stranger may have written them. */
export function readStart(bytes: Bytes): Start {
  const lines = textOf(bytes).split("\n");
  const version = lines[0]?.trim().match(/^gait start (\d+)$/)?.[1];
  if (!version) fail(1, `expected "${HEADER} ${VERSION}"`);
  if (Number(version) > VERSION) fail(1, "it is from a newer Gait");

  const start: Start & { settings: string[]; options: string[] } = { settings: [], options: [] };
  for (let at = 1; at < lines.length; at++) {
    const word = lines[at]?.trim();
    if (!word) continue;
    const [, option = word, joined] = word.match(/^(--[^=]+)=(.*)$/) ?? [];
    const value = (): string => joined ?? (lines[++at]?.trim() || fail(at, `${option} needs a value`));
    const key = FILE_OPTIONS.find((name) => option === `--${name}`);
    if (key) start[key] = value();
    else if (option === "--set") start.settings.push(value());
    else if (VALUE_OPTIONS.includes(option)) start.options.push(option, value());
    else if (!word.startsWith("-") && !start.style) start.style = word;
    else fail(at + 1, `a mod cannot start with "${word}"`);
  }
  return start;
}

/** Turns what `start` names within a mod into full paths. Anything else must be a plain name. */
export function locateStart(start: Start, folder: string, files: Files): Start {
  const located = { ...start };
  for (const key of [...ROLES, "model"] as const) {
    const name = start[key]?.replace(/^\.\/|\/$/g, "");
    if (name === undefined) continue;
    const [, script = name, preset = ""] = (key === "style" && name.match(/^(.+)(:[^:/]+)$/)) || [];
    const own = [script, `${key}s/${script}.lua`].find((path) => files.has(path));
    if (own) located[key] = `${folder}/${own}${preset}`;
    else if (/[/\\.]/.test(script)) throw new Error(`${START_FILE}: "${script}" is not in the mod`);
  }
  return located;
}
