import { bundledScripts } from "../../bundle/scripts.ts";
import { Workspace } from "../../src/work/workspace.ts";

export const bytes = (text) => new TextEncoder().encode(text);
export const text = (data) => new TextDecoder().decode(data);
export const files = (texts) => new Map(Object.entries(texts).map(([path, each]) => [path, bytes(each)]));
export const freshWorkspace = () => new Workspace(files(bundledScripts()));

/** Whole numbers below a limit, the same for each seed. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}
