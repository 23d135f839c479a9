// The dialog that lists the user's mods and edits, and every bundled script.
import { DATA, isBundled, isEditable, isInside, modOf, nameOf, shownPath } from "../files/paths.ts";
import type { Workspace } from "../work/workspace.ts";
import { type Action, button, byId, element } from "./dom.ts";

export interface FileListActions {
  edit(path: string): void;
  playMod(folder: string): void;
  removeMod(folder: string): void;
}

const BUNDLED_GROUPS = {
  Library: `${DATA}/scripts/lib`,
  Styles: `${DATA}/scripts/styles`,
  Cameras: `${DATA}/scripts/cameras`,
  Levels: `${DATA}/levels`,
};

export function setUpFileList(workspace: Workspace, actions: FileListActions): void {
  const dialog = byId<HTMLDialogElement>("files-dialog");
  const filter = byId<HTMLInputElement>("file-filter");
  const list = byId("file-list");
  const closing = (label: string, run: () => void): Action => ({
    label,
    run() {
      dialog.close();
      run();
    },
  });

  function group(title: string, paths: string[], ...tools: Action[]): HTMLElement[] {
    const matching = paths.filter((path) =>
      shownPath(path).toLowerCase().includes(filter.value.toLowerCase()),
    );
    if (matching.length === 0) return [];
    const rows = matching.map((path) => {
      const row = button(
        "file",
        closing(shownPath(path), () => actions.edit(path)),
      );
      row.disabled = !isEditable(path);
      return row;
    });
    return [element("h3", "", element("span", "", title), ...tools.map((tool) => button("", tool))), ...rows];
  }

  function modGroup(folder: string, paths: string[]): HTMLElement[] {
    const remove = (): void => {
      if (confirm(`Remove the mod ${nameOf(folder)} from this browser? This cannot be undone.`))
        actions.removeMod(folder);
      fill();
    };
    const own = paths.filter((path) => isInside(path, folder));
    return group(
      `Mod: ${nameOf(folder)}`,
      own,
      closing("Play", () => actions.playMod(folder)),
      { label: "Remove", run: remove },
    );
  }

  function fill(): void {
    const paths = workspace.paths();
    const mods = [...new Set(paths.map(modOf))].filter((folder) => folder !== undefined);
    const untouched = paths.filter((path) => !workspace.own.has(path));
    list.replaceChildren(
      ...group(
        "Edited by you",
        paths.filter((path) => isBundled(path) && workspace.own.has(path)),
      ),
      ...mods.flatMap((folder) => modGroup(folder, paths)),
      ...Object.entries(BUNDLED_GROUPS).flatMap(([title, folder]) =>
        group(
          title,
          untouched.filter((path) => isInside(path, folder)),
        ),
      ),
    );
  }

  filter.oninput = fill;
  filter.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    list.querySelector<HTMLElement>(".file:enabled")?.click();
  };
  byId("files").onclick = () => {
    filter.value = "";
    fill();
    dialog.showModal();
  };
}
