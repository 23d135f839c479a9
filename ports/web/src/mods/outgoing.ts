// Gathers what is being played into one mod folder, which plays alike in a Gait without these edits.
import {
  type Bytes,
  DATA,
  type Files,
  filesIn,
  isBundled,
  isScript,
  MODS,
  modOf,
  nameOf,
  type Role,
  relativeTo,
  stemOf,
} from "../files/paths.ts";
import { bytesOf, textOf } from "../files/text.ts";
import type { Mod } from "./incoming.ts";
import { holdsPath, START_FILE, type Start, writeStart } from "./start.ts";

export interface Sources {
  /** The user's mods, and their versions of bundled files. */
  own: Files;
  read(path: string): Bytes | undefined;
}

/** Edited library modules. At the top of a mod, `require` finds them before Gait's own. */
function editedModules(own: Files): Files {
  const scripts = [...filesIn(own, `${DATA}/scripts`)];
  return new Map(scripts.filter(([path]) => isScript(path) && !/^(styles|cameras)\//.test(path)));
}

/** The tests that were kept with one of Gait's styles, made over to its copy at `path`. */
function testsFor(style: string, path: string, own: Files): Files {
  const tests: Files = new Map();
  for (const [name, bytes] of filesIn(own, `${MODS}/my_tests/tests`)) {
    const text = textOf(bytes);
    const named = text.match(/^(\s*style\s*=\s*["'])([^"':]+)/m);
    if (named?.[2] !== style) continue;
    tests.set(
      `tests/${name}`,
      bytesOf(
        text.replace(named[0], () => named[1] + path),
        bytes,
      ),
    );
  }
  return tests;
}

/** A camera that is asked for by name stays through changes of style, so a style's own is left out. */
export function withoutOwnCamera(start: Start, style: Bytes | undefined): Start {
  const own = style && (textOf(style).match(/\bcamera\s*=\s*["']([^"']+)/)?.[1] ?? "first_person");
  const isBeside = !start.camera || [undefined, modOf(start.style ?? "")].includes(modOf(start.camera));
  return isBeside && own === stemOf(start.camera ?? "") ? { ...start, camera: undefined } : start;
}

/** Scripts in `playing` are full paths. */
export function gatherMod(playing: Start & { style: string }, sources: Sources): Mod {
  const home = modOf(playing.style);
  const name = home ? nameOf(home) : `my_${stemOf(playing.style)}`;
  const modules = editedModules(sources.own);
  const files: Files = new Map(modules);

  const addMod = (folder: string, prefix: string): void => {
    for (const [path, bytes] of [...modules, ...filesIn(sources.own, folder)])
      files.set(prefix + path, bytes);
  };
  const addScript = (from: string, to: string): string => {
    for (const ending of [".lua", ".presets"]) {
      const bytes = sources.read(from.replace(/\.lua$/, ending));
      if (bytes) files.set(to + ending, bytes);
    }
    return `${to}.lua`;
  };
  const place = (role: Role | "model", path: string | undefined): string | undefined => {
    if (!path) return undefined;
    const mod = modOf(path);
    if (mod) {
      const prefix = mod === home ? "" : `with/${nameOf(mod)}/`;
      addMod(mod, prefix);
      return prefix + relativeTo(path, mod);
    }
    if (!isBundled(path)) return path;
    if (role === "style") {
      const copy = addScript(path, `styles/${name}`);
      for (const test of testsFor(stemOf(path), copy, sources.own)) files.set(...test);
      return copy;
    }
    // Under its own name, the copy is what the style's `camera` or `level` then means.
    const stem = stemOf(path);
    const isShadowed = files.has(`${role}s/${stem}.lua`);
    if (isShadowed) return addScript(path, `${role}s/gait_${stem}`);
    return sources.own.has(path) || modules.size > 0 ? addScript(path, `${role}s/${stem}`) : stem;
  };

  const start: Start = {
    style: place("style", playing.style),
    camera: place("camera", playing.camera),
    level: place("level", playing.level),
    model: place("model", playing.model),
    settings: playing.settings,
    options: playing.options,
  };
  if (!withoutOwnCamera(playing, sources.read(playing.style)).camera) start.camera = undefined;
  if (start.model && !holdsPath(files, start.model)) start.model = undefined;
  files.set(START_FILE, writeStart(start));
  return { name, files };
}
