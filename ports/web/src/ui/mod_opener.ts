// Stores the mods that arrive by a drop, a link or a copy, and plays them.
import {
  type Files,
  filesIn,
  folderOf,
  isModel,
  isRecording,
  isScript,
  modOf,
  nameOf,
  stemOf,
  WORK,
} from "../files/paths.ts";
import { messageOf, sameBytes } from "../files/text.ts";
import type { Runner } from "../game/runner.ts";
import { modsInBackup } from "../mods/backup.ts";
import { type Dropped, readDropped } from "../mods/drop.ts";
import { asMod, freeFolder, type Mod, type Opening, openingOf } from "../mods/incoming.ts";
import { isLink, modOfFragment } from "../mods/link.ts";
import type { Start } from "../mods/start.ts";
import type { Workspace } from "../work/workspace.ts";
import type { EditorPane } from "./editor_pane.ts";
import { dismiss, notify } from "./notices.ts";

const isSameFolder = (a: Files, b: Files): boolean =>
  a.size === b.size && [...a].every(([path, bytes]) => sameBytes(bytes, b.get(path)));

export class ModOpener {
  readonly #workspace: Workspace;
  readonly #runner: Runner;
  readonly #pane: EditorPane;
  #recordings = 0;

  constructor(workspace: Workspace, runner: Runner, pane: EditorPane) {
    this.#workspace = workspace;
    this.#runner = runner;
    this.#pane = pane;
  }

  /** Stores the mod in a new folder, even if the same one is stored already, and plays that. */
  async playCopy(mod: Mod): Promise<void> {
    await this.playMod(this.#store(mod, freeFolder(mod.name, this.#workspace.own.keys())));
  }

  /** Stores the mod in the page's address, if there is one, and says how it starts. */
  takeLink(): Start | undefined {
    if (!isLink(location.hash)) return undefined;
    const fragment = location.hash;
    // From here on it is the user's copy, which a reload must not replace.
    history.replaceState(null, "", location.pathname + location.search);
    try {
      const { folder, opening } = this.#adopt(modOfFragment(fragment));
      notify(
        "open",
        "info",
        `The link's mod is kept as ${nameOf(folder)}. Your other work is as you left it.`,
      );
      return "start" in opening ? opening.start : { style: opening.files[0] };
    } catch (error) {
      notify("open", "error", `The link cannot be opened: ${messageOf(error)}.`);
      return undefined;
    }
  }

  async open(dropped: Dropped[]): Promise<void> {
    const name = (dropped.find((each) => isModel(each.name) || isScript(each.name)) ?? dropped[0])?.name;
    if (!name) return;
    try {
      dismiss("open");
      const files = await readDropped(dropped);
      await this.#runner.settled();
      const paths = [...files.keys()];
      const backedUp = modsInBackup(files);
      if (backedUp.length > 0) this.#restore(backedUp);
      else if (paths.some(isRecording) && !paths.some(isScript)) await this.#runAsGhost(files);
      else await this.#openMod(asMod(stemOf(name), files));
    } catch (error) {
      notify("open", "error", `${name} cannot be opened: ${messageOf(error).replace(/\.?$/, ".")}`);
    }
  }

  async playMod(folder: string): Promise<void> {
    try {
      const { own, bundled } = this.#workspace;
      await this.#play(openingOf({ name: nameOf(folder), files: filesIn(own, folder) }, folder, bundled));
    } catch (error) {
      notify("open", "error", `${nameOf(folder)} cannot be played: ${messageOf(error)}`);
    }
  }

  removeMod(folder: string): void {
    for (const path of filesIn(this.#workspace.own, folder).keys()) {
      this.#workspace.write(`${folder}/${path}`, undefined, "page");
    }
  }

  #store(mod: Mod, folder: string): string {
    for (const [path, bytes] of mod.files) this.#workspace.write(`${folder}/${path}`, bytes, "page");
    return folder;
  }

  /** A mod goes into a new folder, unless just the same one is stored already. */
  #placeFor(mod: Mod): { folder: string; isNew: boolean } {
    const { own } = this.#workspace;
    const folders = [...new Set([...own.keys()].map(modOf))];
    const same = folders.find((folder) => folder && isSameFolder(mod.files, filesIn(own, folder)));
    return { folder: same ?? freeFolder(mod.name, own.keys()), isNew: !same };
  }

  /** Throws before it stores a mod that has nothing to play. */
  #adopt(mod: Mod): { folder: string; opening: Opening; isNew: boolean } {
    const { folder, isNew } = this.#placeFor(mod);
    const opening = openingOf(mod, folder, this.#workspace.bundled);
    return { folder: this.#store(mod, folder), opening, isNew };
  }

  #restore(mods: Mod[]): void {
    const names = mods.map((mod) => nameOf(this.#store(mod, this.#placeFor(mod).folder)));
    notify("open", "info", `Your work is back, as these mods: ${names.join(", ")}. Click Files to play one.`);
  }

  async #openMod(mod: Mod): Promise<void> {
    const { folder, opening, isNew } = this.#adopt(mod);
    const files = "files" in opening ? opening.files : [];
    const before = this.#runner.playing;
    try {
      await this.#play(opening);
    } catch (error) {
      const script = files.find(isScript);
      if (script) this.#pane.edit(script);
      else if (isNew) this.removeMod(folder);
      throw error;
    }
    const model = files.find(isModel);
    const isOneOfSeveral = [...mod.files.keys()].filter(isModel).length > 1;
    const useAsCharacter = () => {
      dismiss("open");
      void this.#runner.start({ ...before, model: model && isOneOfSeveral ? folderOf(model) : model });
    };
    const actions = model ? [{ label: "Use it as the character", run: useAsCharacter }] : [];
    notify("open", "info", `It is kept as the mod ${nameOf(folder)}.`, ...actions);
  }

  async #play(opening: Opening): Promise<void> {
    if ("start" in opening) {
      if (await this.#runner.start(opening.start)) this.#pane.open(this.#runner.playing.style);
    } else {
      const errors: string[] = [];
      for (const path of opening.files) errors.push((await this.#running().open(path)) ?? "");
      // Modules among loose scripts are no style, camera or level, and that is no fault.
      if (errors.every(Boolean)) throw new Error(errors[0]);
      const script = opening.files.find((path, index) => isScript(path) && !errors[index]);
      if (script) this.#pane.open(script);
    }
  }

  /** A recording is not stored, since it cannot be edited and the user has its file. */
  async #runAsGhost(files: Files): Promise<void> {
    const folder = `${WORK}/recording-${++this.#recordings}`;
    for (const [path, bytes] of files) this.#running().writeFile(`${folder}/${path}`, bytes);
    await this.#play({ files: [`${folder}/${[...files.keys()].find(isRecording)}`] });
    notify("open", "info", "The recording runs beside you as a ghost. R starts you both again.");
  }

  #running(): NonNullable<Runner["game"]> {
    if (!this.#runner.game) throw new Error("the game is not running");
    return this.#runner.game;
  }
}
