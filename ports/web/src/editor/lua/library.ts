// The definitions and modules that a script can see.
import { DATA, filesIn, isScript, moduleFolders } from "../../files/paths.ts";
import { textOf } from "../../files/text.ts";
import type { Workspace } from "../../work/workspace.ts";
import { type Definitions, readDefinitions } from "./definitions.ts";
import type { Library } from "./scope.ts";

const parsed = new WeakMap<Workspace, Definitions>();

function typesOf(workspace: Workspace): Definitions {
  const sources = (): string[] =>
    [...filesIn(workspace.bundled, `${DATA}/scripts/types`).values()].map(textOf);
  const types = parsed.get(workspace) ?? readDefinitions(sources(), "types");
  parsed.set(workspace, types);
  return types;
}

export function modulePath(workspace: Workspace, script: string, name: string): string | undefined {
  const stem = name.replaceAll(".", "/");
  return [`${stem}.lua`, `${stem}/init.lua`]
    .flatMap((file) => moduleFolders(script).map((folder) => `${folder}/${file}`))
    .find((path) => workspace.read(path));
}

export function libraryOf(workspace: Workspace, script: string): Library {
  return {
    types: typesOf(workspace),
    module(name) {
      const bytes = workspace.read(modulePath(workspace, script, name) ?? "");
      return bytes && textOf(bytes);
    },
    moduleNames() {
      const files = new Map([...workspace.bundled, ...workspace.own]);
      const paths = moduleFolders(script)
        .slice(1)
        .flatMap((folder) => [...filesIn(files, folder).keys()]);
      return paths
        .filter((path) => isScript(path) && !/^(styles|cameras|levels|types)\//.test(path))
        .map((path) => path.replace(/(\/init)?\.lua$/, "").replaceAll("/", "."));
    },
  };
}
