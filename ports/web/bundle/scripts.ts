import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DATA } from "../src/files/paths.ts";

export const ROOT = join(import.meta.dirname, "../../..");

/** The text of each script that the editor can open or complete from, by its path in the game. */
export function bundledScripts(): Record<string, string> {
  const paths = globSync(["scripts/{styles,cameras,lib,types}/**/*.{lua,presets}", "levels/**/*.lua"], {
    cwd: ROOT,
  });
  return Object.fromEntries(
    paths.sort().map((path) => [`${DATA}/${path}`, readFileSync(join(ROOT, path), "utf8")]),
  );
}
